#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

Decision decideBySight(const Chase& chase) {
    const Cell chaser = chase.chaser();
    const Cell cat = chase.cat();
    const Cell ahead = approach(chaser, cat, 1);
    if (chase.mayStepTo(ahead))
        return {ahead, cat};

    Cell nearest = chaser;
    for (const Cell step : neighbourOffsets) {
        const Cell next = chaser + step;
        if (squaredDistance(next, cat) < squaredDistance(nearest, cat) && chase.mayStepTo(next))
            nearest = next;
    }
    return {nearest, cat};
}

QString explainSight(const Chase& chase) {
    const Cell ahead = approach(chase.chaser(), chase.cat(), 1);
    const Cell step = decideBySight(chase).step;
    const QString away = describeLength(distance(chase.chaser(), chase.cat()));
    if (step == ahead) {
        const Point exact = exactApproach(chase.chaser(), chase.cat(), 1);
        return Text::tr("The cat is %1 away at %2; one cell along that line is (%3, %4), so it "
                        "steps to %5.")
            .arg(away, describe(chase.cat()), describeLength(exact.x), describeLength(exact.y),
                 describe(step));
    }
    if (step != chase.chaser())
        return Text::tr("The straight step to %1 is blocked, so it takes %2, the open neighbour "
                        "nearest the cat: %3 away instead of %4.")
            .arg(describe(ahead), describe(step), describeLength(distance(step, chase.cat())),
                 away);
    return Text::tr("The straight step to %1 is blocked and no open neighbour is nearer the cat "
                    "than %2, so it stays.")
        .arg(describe(ahead), away);
}

} // namespace

const Strategy sightStrategy{
    .name = "sight",
    .summary = QT_TRANSLATE_NOOP("Text", "Heads straight at the cat, and sticks behind walls."),
    .decide = decideBySight,
    .explain = explainSight,
    .character = {QT_TRANSLATE_NOOP("Text", "Blink the eye is blinded by a fence"),
                  AtFence::IsBlinded},
};

} // namespace gridchase
