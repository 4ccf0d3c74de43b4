#pragma once

#include "core/packs/level_pack.h"
#include "core/packs/progress.h"
#include "core/storage/scores.h"
#include "ui/settings/preferences.h"

namespace gridchase {

// What a card on the start page stands for: a mode, a level pack, or a mode with its own levels.
struct Card {
    const Mode* mode; // that is played
    const LevelPack* pack = nullptr;

    QString title() const;
    QString autosaveKey() const { return pack != nullptr ? pack->id : mode->name; }
    // Then it has settings, high scores and new games.
    bool isMode() const { return pack == nullptr || pack->isOneRun(); }
    // Then it leads the start page. The other games are under "More games".
    bool isMainGame() const { return pack != nullptr || mode->roundupRules != nullptr; }
};

// In the order of the start page.
QList<Card> startPageCards();

// What a card on the start page says of the player. Any of it may be empty.
struct CardNotes {
    QString next;     // what a click goes on with
    QString settings; // that differ from the usual
    QString best;
    double share = 0; // of its levels that are done
};

// "Continue Hunt, level 4"
QString continueText(const Options& kept);

// The level of its pack that a click on the card begins: the next to be won. None if the player has
// chosen settings for its mode, or has yet to win anything there.
std::optional<int> levelToGoOnWith(const Card& card, const Progress& progress,
                                   const Preferences& preferences);

CardNotes notesFor(const Card& card, const Options* kept, const ScoreBook& scores,
                   const Progress& progress, const Preferences& preferences);

} // namespace gridchase
