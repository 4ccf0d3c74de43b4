#pragma once

#include "core/formats/bundled_maps.h"

namespace gridchase {

// One puzzle of the book.
struct BookPage {
    int number; // from 1
    const Chapter* chapter;
    const Map* map;
    int par;
};

std::span<const BookPage> bookPages();

// The page whose tiles and pieces these options have, by whatever rules. It may be null.
const BookPage* pageWithBoardOf(const Options& options);

// The page that these options play, whichever file, code or menu they come from. Null for any
// other game, and for a page with other chasers, planks or goal.
const BookPage* pageOf(const Options& options);

} // namespace gridchase
