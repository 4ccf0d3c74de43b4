#pragma once

#include "ui/keys/keymap.h"
#include "ui/play/play.h"

namespace gridchase {

// No single key may cost a run, or its place in the high scores: those have to be pressed twice.
class StrayKeyGuard {
public:
    explicit StrayKeyGuard(const Play& play) : play_(play) {}

    // Sees every action that a key asks for. Gives the warning if it must wait for a second press.
    std::optional<QString> warningFor(Action action, const QString& key, bool isAutoRepeat);

private:
    QString warning(Action action) const;

    const Play& play_;
    std::optional<Action> warnedOf_;
    int warnedAt_ = 0; // the game's revision
};

} // namespace gridchase
