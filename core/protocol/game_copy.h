#pragma once

#include "core/game/session.h"
#include "core/protocol/running_command.h"

namespace gridchase {

// A game without its past, for another process to look ahead on. It is no file format: only the
// version that wrote it need read it.
struct GameCopy {
    Game game;
    std::optional<RunningCommand> running; // that a remote chaser has interrupted
};

// Throws an Error for the editor.
QString copyText(const Session& session, const std::optional<RunningCommand>& running);
// Throws an Error unless it is whole.
GameCopy parseCopy(const QString& text);

} // namespace gridchase
