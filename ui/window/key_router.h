#pragma once

#include "ui/settings/keymap.h"
#include "ui/storage/progress_store.h"
#include "ui/window/launcher.h"
#include "ui/window/pages.h"

namespace gridchase {

// No single key may cost a run, its place in the high scores or a medal: those have to be
// pressed twice.
class StrayKeyGuard {
public:
    StrayKeyGuard(const Play& play, const ProgressStore& progress)
        : play_(play), progress_(progress) {}

    // Sees every action that a key asks for. Gives the warning if it must wait for a second press.
    std::optional<QString> warningFor(Action action, const QString& key, bool isAutoRepeat);

private:
    QString warning(Action action) const;

    const Play& play_;
    const ProgressStore& progress_;
    std::optional<Action> warnedOf_;
    int warnedAt_ = 0; // the game's revision
};

// Takes a key to the board, the button in focus or an action, and holds back one that may be a
// slip.
class KeyRouter {
public:
    KeyRouter(const Keymap& keymap, Play& play, const ProgressStore& progress)
        : keymap_(keymap), play_(play), strayKeys_(play, progress) {}

    // False for a key that is not ours.
    bool press(const QKeyEvent& event, const Pages& pages);
    void release(const QKeyEvent& event);
    // For the key or button with this name.
    void trigger(Action action, const QString& name, bool isAutoRepeat, const Pages& pages);

private:
    const Keymap& keymap_;
    Play& play_;

    StrayKeyGuard strayKeys_;
};

} // namespace gridchase
