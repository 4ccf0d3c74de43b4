#pragma once

#include "core/game/game.h"

namespace gridchase {

// What inputs can go to.
using Session = std::variant<Game, Editor>;

Session startSession(const Start& start);

// What is not possible now throws an Error and changes nothing.
Outcome submit(Session& session, const Input& input);
// For whoever must know the par before the next input, and can wait for it.
void searchForPar(Session& session);

const Options& optionsOf(const Session& session);
// What would give the board as it stands, which in the editor is the map as it has been drawn.
Options boardOptionsOf(const Session& session);
const Grid& gridOf(const Session& session);

// A recording that leads up to this session as it stands, so that more inputs can follow.
Recording recordingOf(const Session& session);

} // namespace gridchase
