#pragma once

#include "core/model/options.h"

#include <span>
#include <vector>

namespace gridchase {

// The table of contents of the puzzle book.
struct Chapter {
    struct Page {
        const char* map; // in resources/maps, without ".grid"
        int par;         // a test proves it
    };

    const char* title; // to be translated
    std::vector<Page> pages;
};

std::span<const Chapter> chapters();

} // namespace gridchase
