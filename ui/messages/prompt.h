#pragma once

#include "ui/play/background_solver.h"
#include "ui/play/replay.h"
#include "ui/settings/keymap.h"

namespace gridchase {

// What stands over the board when play has stopped; empty while it goes on. Whoever is looking
// into a chaser's step wants the board clear while paused.
Message bannerFor(const Play& play, const Keymap& keys, bool isInspecting);

// What the player can do next, as things stand.

Message gamePrompt(const Play& play, const BackgroundSolver& solver, const Keymap& keys);
Message editorPrompt(bool drawsLines, const Keymap& keys);
Message replayPrompt(const ReplayViewer& viewer, const Keymap& keys);
Message racePrompt(const Keymap& keys, bool isRunning);
// For whatever is only watched.
QString timeKeys(const Keymap& keys, bool isRunning);

// What a program has said goes first, in the place of a prompt's first line if that has two.
Message underCaption(const QString& caption, Message prompt);

} // namespace gridchase
