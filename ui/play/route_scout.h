#pragma once

#include "core/session/game.h"
#include "ui/background/background_job.h"

namespace gridchase {

// On a large board a far chaser's first step takes a search of the whole map. This makes those
// searches on another thread, while the player is still looking at the board.
class RouteScout {
public:
    // The game must outlive it.
    void scoutFor(Game& game);
    bool isBusy() const { return job_.isBusy(); }

private:
    BackgroundJob job_;
};

} // namespace gridchase
