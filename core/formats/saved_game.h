#pragma once

#include "core/game/session.h"

namespace gridchase {

// A game or a drawing, as one line of JSON.
QByteArray savedGameBytes(const Session& session);
Session parseSavedGame(const QString& text, const QString& path);

void saveGame(const Session& session, const QString& path);
Session loadGame(const QString& path);
// The same, for a file that the player chose. It can be loaded again and again, so it is unranked.
Session loadPlayersGame(const QString& path);

} // namespace gridchase
