#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

Decision decideByPath(const Chase& chase) {
    if (const auto step = chase.routesTo(chase.cat()).stepFrom(chase.chaser()))
        return {*step, chase.cat()};
    return sightStrategy.decide(chase);
}

QString explainPath(const Chase& chase) {
    const Cell step = decideByPath(chase).step;
    DistanceField& routes = chase.routesTo(chase.cat());
    if (const auto length = routes.lengthFrom(chase.chaser()))
        return Text::tr("The shortest route to the cat at %1 is %2 long, and the step to %3 "
                        "leaves %4.")
            .arg(describe(chase.cat()), describeLength(*length), describe(step),
                 describeLength(routes.lengthFrom(step).value_or(0)));
    if (step == chase.chaser())
        return Text::tr("No route leads to the cat at %1 and no open neighbour is nearer to it, "
                        "so it stays.")
            .arg(describe(chase.cat()));
    return Text::tr("No route leads to the cat at %1, so it goes by sight and steps to %2.")
        .arg(describe(chase.cat()), describe(step));
}

} // namespace

const Strategy pathStrategy{
    .name = "path",
    .summary = QT_TRANSLATE_NOOP("Text", "Takes a shortest route around every wall."),
    .decide = decideByPath,
    .explain = explainPath,
    .character = {QT_TRANSLATE_NOOP("Text", "Bruno the hound chews through fences"),
                  AtFence::Chews},
    .searchesRoutes = true,
};

} // namespace gridchase
