#include "ui/inspect/map_checker.h"

#include "core/modes/modes.h"
#include "core/rules/level.h"

namespace gridchase {

void MapChecker::check(const Map& map) {
    if (std::exchange(map_, map) == map)
        return;
    result_.reset();
    job_.start([this, map](const Cancelled& cancelled) {
        MapCheck check{outOfReach(map), std::nullopt};
        Options options = onMap({}, map);
        options.mode = &chasePuzzleMode();
        if (map.cat() && map.exit() && map.has(Role::Chaser))
            check.puzzle = options.mode->solve(startLevel(options), cancelled);
        return [this, check] {
            result_ = check;
            emit changed();
        };
    });
}

void MapChecker::cancel() {
    job_.cancel();
    emit changed();
}

} // namespace gridchase
