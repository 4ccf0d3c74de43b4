#include "ui/settings/preferences.h"

namespace gridchase {

Options Preferences::newOptions(const Mode& mode) const {
    const GameChoices chosen = choices.value(mode.name);
    Options options = chosen.options;
    options.mode = &mode;
    if (!chosen.keepsSeed)
        options.seed = newSeedFor(mode);
    return options;
}

void Preferences::remember(const Options& before, const GameChoices& after) {
    GameChoices& kept = choices[before.mode->name];
    const auto keepIfChanged = [&](auto field) {
        if (before.*field != after.options.*field)
            kept.options.*field = after.options.*field;
    };
    keepIfChanged(&Options::level);
    keepIfChanged(&Options::rats);
    keepIfChanged(&Options::size);
    keepIfChanged(&Options::chasers);
    kept.options.mode = before.mode;
    kept.options.seed = after.options.seed;
    kept.keepsSeed = after.keepsSeed;
}

} // namespace gridchase
