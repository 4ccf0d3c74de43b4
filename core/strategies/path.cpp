#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

Decision decideByPath(const Chase& chase) {
    if (const auto step = chase.stepToward(chase.cat()))
        return {*step, chase.cat()};
    return sightStrategy.decide(chase);
}

Explanation explainPath(const Chase& chase) {
    const Cell step = decideByPath(chase).step;
    DistanceField& routes = chase.routesTo(chase.cat());
    if (const auto length = routes.lengthFrom(chase.chaser()))
        return {
            Text::tr("It takes the shortest way to the cat."),
            Text::tr("That way is %1 long, and the step to A leaves %2.")
                .arg(describeLength(*length), describeLength(routes.lengthFrom(step).value_or(0))),
            {step}};
    Explanation bySight = sightStrategy.explain(chase);
    bySight.gist = Text::tr("No way leads to the cat, so it goes by sight.");
    return bySight;
}

} // namespace

const Strategy pathStrategy{
    .name = "path",
    .summary = QT_TRANSLATE_NOOP("Text", "Takes a shortest route around every wall."),
    .decide = decideByPath,
    .explain = explainPath,
    .character = {QT_TRANSLATE_NOOP("Text", "Bruno the hound"),
                  QT_TRANSLATE_NOOP("Text", "Bruno the hound chews through fences"),
                  AtFence::Chews},
    .searchesRoutes = true,
};

} // namespace gridchase
