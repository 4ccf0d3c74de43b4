#include "core/night/medal_targets.h"

#include "core/model/mode.h"
#include "core/night/rules.h"

#include <QMap>

namespace gridchase {

MedalTargets medalTargets(Options day) {
    constexpr MedalTargets percents{.bronze = 30, .silver = 60, .gold = 100};
    constexpr int roundTo = 1000;
    std::int64_t whole = 0;
    for (day.level = 1; day.level <= day.mode->lastLevel; ++day.level)
        for (const Wave& wave : nightWaves(day, 0)) {
            QMap<int, int> lines; // rats by hole
            for (const RatGroup& group : wave)
                lines[group.hole] += group.count;
            for (const int rats : std::as_const(lines))
                whole += RoundupRules{}.pointsForPen(rats);
        }
    const auto share = [&](int percent) {
        return static_cast<int>(whole * percent / 100 / roundTo * roundTo);
    };
    return {share(percents.bronze), share(percents.silver), share(percents.gold)};
}

} // namespace gridchase
