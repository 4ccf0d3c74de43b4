#include "core/packs/book_pages.h"

#include "core/formats/bundled_maps.h"
#include "core/model/mode.h"
#include "core/rules/level.h"

namespace gridchase {

std::span<const BookPage> bookPages() {
    static const std::vector<BookPage> all = [] {
        std::vector<BookPage> pages;
        for (const Chapter& chapter : chapters())
            for (const Chapter::Page& page : chapter.pages)
                pages.push_back({static_cast<int>(pages.size()) + 1, &chapter,
                                 bundledMapNamed(page.map), page.par});
        return pages;
    }();
    return all;
}

const BookPage* pageWithBoardOf(const Options& options) {
    if (!options.map || !options.mode->isChasePuzzle())
        return nullptr;
    for (const BookPage& page : bookPages())
        if (options.map->grid == page.map->grid && options.map->pieces == page.map->pieces)
            return &page;
    return nullptr;
}

const BookPage* pageOf(const Options& options) {
    const BookPage* page = pageWithBoardOf(options);
    if (page == nullptr)
        return nullptr;
    const State ours = startLevel(bundledOptions(*page->map));
    const State theirs = startLevel(options);
    const bool playsAlike = theirs.chasers == ours.chasers && theirs.fish == ours.fish &&
                            options.planks == ours.options.planks;
    return playsAlike ? page : nullptr;
}

} // namespace gridchase
