#include "ui/play/map_checker.h"

#include "core/modes/modes.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

std::optional<QString> faultInRoundup(const Map& map) {
    Options options = onMap({}, map);
    options.mode = &modeThatSuits(map);
    if (options.mode->roundupRules == nullptr)
        return std::nullopt;
    try {
        startLevel(options);
        return QString();
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

void MapChecker::check(const Map& map) {
    if (std::exchange(map_, map) == map)
        return;
    result_.reset();
    job_.start([this, map](const Cancelled& cancelled) {
        MapCheck check{.outOfReach = outOfReach(map), .roundup = faultInRoundup(map)};
        Options options = onMap({}, map);
        options.mode = &chasePuzzleMode();
        const bool hasGoal = map.exit() || (options.goal == Goal::Fish && map.has(Role::Fish));
        if (map.cat() && hasGoal && map.has(Role::Chaser))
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
