#include "ui/scene/falling_posts.h"

#include <algorithm>

namespace gridchase {
namespace {

constexpr int postFallMs = 80;

} // namespace

int FallingPosts::add(Cell cell, int index, int postsInFence) {
    // The fence is solid already, so even the longest must soon look it.
    constexpr int longestWaitMs = 220;
    constexpr int msApart = 40;
    const int waitMs = std::min(index * msApart, index * longestWaitMs / postsInFence);
    posts_.removeIf([&](const Post& post) { return post.cell == cell; });
    return posts_.emplace_back(Post{cell, waitMs + postFallMs}).landsInMs;
}

void FallingPosts::age(int milliseconds) {
    for (Post& post : posts_)
        post.landsInMs -= milliseconds;
    posts_.removeIf([](const Post& post) { return post.landsInMs <= 0; });
}

std::optional<double> FallingPosts::heightAt(Cell cell) const {
    const auto post = std::ranges::find(posts_, cell, &Post::cell);
    if (post == posts_.end())
        return std::nullopt;
    return 1.0 * post->landsInMs / postFallMs;
}

} // namespace gridchase
