#pragma once

#include "core/game/game.h"
#include "ui/scene/background_job.h"

namespace gridchase {

// On a large board a far chaser's first step takes a search of the whole map. This makes those
// searches on another thread, while the player is still looking at the board.
class RoutePrefetcher {
public:
    // The game must outlive it.
    void prefetchFor(Game& game);
    bool isBusy() const { return job_.isBusy(); }

private:
    BackgroundJob job_;
};

} // namespace gridchase
