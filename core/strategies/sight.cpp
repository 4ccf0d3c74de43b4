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

Explanation explainSight(const Chase& chase) {
    const Cell chaser = chase.chaser();
    const Cell ahead = approach(chaser, chase.cat(), 1);
    const Cell step = decideBySight(chase).step;
    const QString away = describeLength(distance(chaser, chase.cat()));
    if (step == ahead) {
        const Point exact = exactApproach(chaser, chase.cat(), 1);
        return {Text::tr("It heads straight at the cat."),
                Text::tr("The cat is %1 away; one cell along that line is %2 across and %3 up or "
                         "down, which rounds to A.")
                    .arg(away, describeLength(std::abs(exact.x - chaser.x)),
                         describeLength(std::abs(exact.y - chaser.y))),
                {step}};
    }
    if (step != chaser)
        return {Text::tr("Something is in its way, so it slides along."),
                Text::tr("The straight step to B is blocked; A is the open neighbour nearest the "
                         "cat, %1 away instead of %2.")
                    .arg(describeLength(distance(step, chase.cat())), away),
                {step, ahead}};
    return {Text::tr("It is stuck, since it never steps away from the cat."),
            Text::tr("The straight step to A is blocked, and no open neighbour is nearer the cat "
                     "than %1.")
                .arg(away),
            {ahead}};
}

} // namespace

const Strategy sightStrategy{
    .name = "sight",
    .summary = QT_TRANSLATE_NOOP("Text", "Heads straight at the cat, and sticks behind walls."),
    .decide = decideBySight,
    .explain = explainSight,
    .character = {QT_TRANSLATE_NOOP("Text", "Blink the eye"),
                  QT_TRANSLATE_NOOP("Text", "Blink the eye is blinded by a fence"),
                  AtFence::IsBlinded},
};

} // namespace gridchase
