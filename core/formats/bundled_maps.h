#pragma once

#include "core/model/options.h"

#include <span>
#include <vector>

namespace gridchase {

// The table of contents of the puzzle book.
struct Chapter {
    struct Puzzle {
        const char* map; // in resources/maps, without ".grid"
        int par;         // a test proves it
    };

    const char* title; // to be translated
    std::vector<Puzzle> puzzles;
};

std::span<const Chapter> chapters();

// The maps in resources/maps: the arenas first, and then the puzzles in the order of the book.
std::span<const Map> bundledMaps();

// "pocket" for pocket.grid
QString shortNameOf(const Map& bundled);
// Null if none has this short name, in any letter case.
const Map* bundledMapNamed(const QString& name);

// The one that plays just as this map does, if any. Version 1.0.0 had them without their headers,
// so such a map, from a game that it saved, is found too.
const Map* findBundled(const Map& map);

// As the menu begins it. A puzzle places every piece, so it has one seed, and one code, for all.
Options bundledOptions(const Map& bundled);

// What the player is told of the map in these options: translated if it is ours, and possibly
// empty.
struct MapWords {
    QString title;
    QString about;
};
MapWords wordsFor(const Options& options);

} // namespace gridchase
