#pragma once

#include "core/grid/geometry.h"

#include <QList>

#include <optional>

namespace gridchase {

// The posts of a new fence, which land one by one. It runs on real time, and draws nothing itself.
class FallingPosts {
public:
    // Adds the nth post of a fence, and gives the milliseconds until it lands.
    int add(Cell cell, int index, int postsInFence);
    void age(int milliseconds);
    bool isBusy() const { return !posts_.isEmpty(); }

    // From 1 as it begins to fall to 0 as it lands; above 1 while it waits, and none if it stands.
    std::optional<double> heightAt(Cell cell) const;

private:
    struct Post {
        Cell cell;
        int landsInMs;
    };

    QList<Post> posts_;
};

} // namespace gridchase
