#pragma once

#include "ui/play/coach.h"
#include "ui/window/actions.h"

namespace gridchase {

class GamePage;

// Says what each action does to the game on the board, and when it can. `page` gives null while
// no game is shown.
void defineGameActions(Actions& actions, Context& context, Coach& coach,
                       const std::function<GamePage*()>& page);

} // namespace gridchase
