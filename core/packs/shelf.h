#pragma once

#include "core/model/options.h"

namespace gridchase {

// What has a card on the start page and a game to continue of its own: each mode, and the book.
struct Shelf {
    const Mode* mode = nullptr;
    bool isBook = false;

    bool operator==(const Shelf&) const = default;
};

Shelf bookShelf();
Shelf roundupShelf();
// In the order of the start page.
QList<Shelf> shelves();
Shelf shelfOf(const Options& options);

QString titleOf(Shelf shelf);
// True if it has drawn levels or pages, and so a map of them.
bool hasLevelMap(Shelf shelf);

} // namespace gridchase
