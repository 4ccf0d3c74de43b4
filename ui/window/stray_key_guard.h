#pragma once

#include "ui/keeping/trophy_keeper.h"
#include "ui/keys/keymap.h"

namespace gridchase {

// True if it would be a pity to lose.
bool hasWorkInIt(const Game& game);

// No single key may cost a run, its place in the high scores or a medal: those have to be
// pressed twice.
class StrayKeyGuard {
public:
    StrayKeyGuard(const Play& play, const TrophyKeeper& trophies)
        : play_(play), trophies_(trophies) {}

    // Sees every action that a key asks for. Gives the warning if it must wait for a second press.
    std::optional<QString> warningFor(Action action, const QString& key, bool isAutoRepeat);

private:
    QString warning(Action action) const;

    const Play& play_;
    const TrophyKeeper& trophies_;
    std::optional<Action> warnedOf_;
    int warnedAt_ = 0; // the game's revision
};

} // namespace gridchase
