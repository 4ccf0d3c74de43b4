#include "core/packs/shelf.h"

#include "core/modes/modes.h"
#include "core/packs/book_pages.h"

namespace gridchase {

Shelf bookShelf() {
    return {&chasePuzzleMode(), true};
}

Shelf roundupShelf() {
    return {&roundupMode};
}

QList<Shelf> shelves() {
    QList<Shelf> all;
    for (const Mode* mode : modes())
        all.append({mode});
    all.insert(all.indexOf(roundupShelf()) + 1, bookShelf());
    return all;
}

Shelf shelfOf(const Options& options) {
    return {options.mode, pageOf(options) != nullptr};
}

QString titleOf(Shelf shelf) {
    return shelf.isBook ? Text::tr("Puzzle book") : Text::tr(shelf.mode->title);
}

bool hasLevelMap(Shelf shelf) {
    return shelf.isBook || shelf.mode->hasLevels;
}

} // namespace gridchase
