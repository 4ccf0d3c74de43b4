#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {

namespace {

Decision decideToFlee(const Chase& chase) {
    DistanceField& routes = chase.routesTo(chase.cat());
    Cell furthest = chase.chaser();
    for (const Cell step : neighbourOffsets)
        if (const Cell next = chase.chaser() + step;
            chase.mayStepTo(next) && routes.lengthFrom(next) > routes.lengthFrom(furthest))
            furthest = next;
    return {furthest, furthest, chase.memory()};
}

Decision decideToStay(const Chase& chase) {
    return {chase.chaser(), chase.chaser(), chase.memory()};
}

} // namespace

const Strategy remoteStrategy{
    .name = "remote",
    .summary = QT_TRANSLATE_NOOP("Text", "Goes where a program sends it."),
    .decide = decideToStay,
    .explain = [](const Chase&) { return Explanation{Text::tr(remoteStrategy.summary)}; },
    .character = {QT_TRANSLATE_NOOP("Text", "Bolt the robot"),
                  QT_TRANSLATE_NOOP("Text", "Bolt the robot is steered by a program")},
};

const Strategy noStrategy{.name = "none"};

const Strategy fleeingStrategy{
    .decide = decideToFlee,
    .explain =
        [](const Chase&) {
            return Explanation{Text::tr("The cat is wild with catnip, so it runs away.")};
        },
};

const Strategy blindedStrategy{
    .decide = decideToStay,
    .explain =
        [](const Chase&) {
            return Explanation{Text::tr("A fence hides the cat from it, so it stays.")};
        },
};

const Strategy restingStrategy{
    .decide = decideToStay,
    .explain =
        [](const Chase&) {
            return Explanation{Text::tr("It is dazed, and does no harm until it comes round.")};
        },
};

} // namespace gridchase
