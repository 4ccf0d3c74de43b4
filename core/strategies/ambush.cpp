#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

constexpr int ambushLead = 4;
// Measured along the route and longer than the lead, so it never dithers between two targets.
constexpr double pounceRange = 5;

Cell ambushTarget(const Chase& chase) {
    if (chase.routesTo(chase.cat()).lengthFrom(chase.chaser(), pounceRange))
        return chase.cat();
    const Direction ahead = chase.position.facing;
    Cell target = chase.cat();
    for (int lead = 0; lead < ambushLead && chase.grid.admits(target + ahead, Mover::Chaser);
         ++lead)
        target = target + ahead;
    return target;
}

Decision decideByAmbush(const Chase& chase) {
    const Cell target = ambushTarget(chase);
    if (const auto step = chase.stepToward(target))
        return {*step, target};
    return sightStrategy.decide(chase);
}

Explanation explainAmbush(const Chase& chase) {
    const auto [step, target, memory] = decideByAmbush(chase);
    const auto length = chase.routesTo(target).lengthFrom(chase.chaser());
    if (!length)
        return pathStrategy.explain(chase);
    if (target != chase.cat())
        return {
            Text::tr("It aims ahead of the cat, to cut it off."),
            Text::tr("B is %1 ahead of the cat; the shortest way there is %2 long and starts "
                     "with A.")
                .arg(QString::number(axisDistance(target, chase.cat())), describeLength(*length)),
            {step, target}};
    if (*length > pounceRange)
        return {
            Text::tr("The cat faces a wall, so it aims at the cat itself."),
            Text::tr("The shortest way is %1 long and starts with A.").arg(describeLength(*length)),
            {step}};
    return {Text::tr("The cat is near, so it pounces."),
            Text::tr("The shortest way is %1 long, within its pounce of %2, and starts with A.")
                .arg(describeLength(*length), QString::number(pounceRange)),
            {step}};
}

} // namespace

const Strategy ambushStrategy{
    .name = "ambush",
    .summary = QT_TRANSLATE_NOOP("Text", "Aims ahead of the cat to cut it off, then pounces."),
    .decide = decideByAmbush,
    .explain = explainAmbush,
    .character = {QT_TRANSLATE_NOOP("Text", "Stitch the spider"),
                  QT_TRANSLATE_NOOP("Text", "Stitch the spider climbs over fences"),
                  AtFence::Crosses, 75},
    .searchesRoutes = true,
    .readsFacing = true,
};

} // namespace gridchase
