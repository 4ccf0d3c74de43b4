#pragma once

#include "core/packs/progress.h"
#include "core/packs/shelf.h"
#include "core/storage/scores.h"
#include "ui/settings/preferences.h"

namespace gridchase {

// What a card on the start page says of the player. Any of it may be empty.
struct CardNotes {
    QString next;     // what a click goes on with
    QString settings; // that differ from the usual
    QString best;
    double share = 0; // of its levels that are done
};

// "Continue Hunt, level 4"
QString continueText(const Options& kept);

// The level that Roundup's card goes on with: the next to be won, unless settings were chosen.
std::optional<int> levelToGoOnWith(const Progress& progress, const Preferences& preferences);

CardNotes notesFor(Shelf shelf, const Options* kept, const ScoreBook& scores,
                   const Progress& progress, const Preferences& preferences);

// "7 of 42 solved · 3 gold"
QString progressOn(Shelf shelf, const Progress& progress);

} // namespace gridchase
