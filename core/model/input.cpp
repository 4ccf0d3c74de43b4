#include "core/model/input.h"

#include "core/base/error.h"
#include "core/model/mode.h"

namespace gridchase {

input::SetOptions input::SetOptions::between(const Options& before, const Options& after) {
    const auto ifChanged = [&](auto field) {
        return before.*field != after.*field ? std::make_optional(after.*field) : std::nullopt;
    };
    return {ifChanged(&Options::seed), ifChanged(&Options::level),   ifChanged(&Options::rats),
            ifChanged(&Options::size), ifChanged(&Options::chasers), ifChanged(&Options::planks),
            ifChanged(&Options::goal)};
}

Options input::SetOptions::appliedTo(Options options) const {
    if ((rats && !options.mode->hasRats) || ((planks || goal) && !options.mode->isChasePuzzle()))
        refuseIn(*options.mode);
    if (rats && options.mapPlaces(Role::Rat))
        throw Error(Text::tr("This map places its own rats"));
    options.seed = seed.value_or(options.seed);
    options.level = level.value_or(options.level);
    options.rats = rats.value_or(options.rats);
    options.size = size.value_or(options.size);
    options.chasers = chasers.value_or(options.chasers);
    options.planks = planks.value_or(options.planks);
    options.goal = goal.value_or(options.goal);
    return options;
}

} // namespace gridchase
