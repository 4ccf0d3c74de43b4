#include "core/campaign/progression.h"

#include "core/formats/bundled_maps.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

Sequel afterSolvedMap(const Options& options) {
    const Map* solved = findBundled(*options.map);
    if (solved == nullptr || solved->header.mode != options.mode)
        return input::Retry{};
    const Map* next = solved + 1;
    if (solved != &bundledMaps().back() && next->header.mode == options.mode)
        return next;
    return options.mode;
}

} // namespace

Sequel sequelTo(const State& ended) {
    if (ended.mode().isPuzzle() && ended.status == Status::Over)
        return input::Undo{};
    if (ended.mode().isPuzzle() && ended.options.map)
        return afterSolvedMap(ended.options);
    // Whoever has lost a drawn level wants another go at it, not level 1 again.
    if (ended.mode().hasRaids && ended.status == Status::Over)
        return input::Retry{};
    return runHasEnded(ended) ? Input(input::NewBoard{}) : input::Continue{};
}

Pack newcomersIn(const Options& options) {
    const Map* level = options.map || !options.chasers.isEmpty() ? nullptr : options.playedMap();
    Pack newcomers = level != nullptr ? level->header.chasers : Pack();
    for (Options earlier = options; !newcomers.isEmpty() && --earlier.level >= 1;)
        for (const Strategy* known : earlier.playedMap()->header.chasers)
            newcomers.removeAll(known);
    return newcomers;
}

bool isFinale(const State& state) {
    Options next = state.options;
    ++next.level;
    return state.status == Status::Won && state.options.playedMap() != nullptr &&
           next.playedMap() == nullptr;
}

} // namespace gridchase
