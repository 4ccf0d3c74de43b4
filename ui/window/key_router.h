#pragma once

#include "ui/window/launcher.h"
#include "ui/window/pages.h"
#include "ui/window/stray_key_guard.h"

namespace gridchase {

// Takes a key to the board, the button in focus or an action, and holds back one that may be a
// slip.
class KeyRouter {
public:
    KeyRouter(const Keymap& keymap, Play& play, const TrophyKeeper& trophies,
              const Launcher& launcher)
        : keymap_(keymap), play_(play), launcher_(launcher), strayKeys_(play, trophies) {}

    // False for a key that is not ours.
    bool press(const QKeyEvent& event, Actions& actions, const Pages& pages);
    void release(const QKeyEvent& event);

private:
    bool concernsGame(Action action, const Pages& pages) const;
    void trigger(Action action, const QKeyEvent& event, Actions& actions, const Pages& pages);

    const Keymap& keymap_;
    Play& play_;
    const Launcher& launcher_;
    StrayKeyGuard strayKeys_;
};

} // namespace gridchase
