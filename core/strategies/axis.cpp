#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

Decision decideByAxis(const Chase& chase) {
    const Cell gap = chase.cat() - chase.chaser();
    for (const Cell step : {Cell{std::clamp(gap.x, -1, 1), 0}, Cell{0, std::clamp(gap.y, -1, 1)}})
        if (step != Cell{} && chase.mayStepTo(chase.chaser() + step))
            return {chase.chaser() + step, chase.cat()};
    return {chase.chaser(), chase.cat()};
}

Explanation explainAxis(const Chase& chase) {
    const Cell step = decideByAxis(chase).step;
    const QString gap = Text::tr("The cat is %1 across and %2 up or down.")
                            .arg(std::abs(chase.cat().x - chase.chaser().x))
                            .arg(std::abs(chase.cat().y - chase.chaser().y));
    if (step == chase.chaser())
        return {Text::tr("It is stuck, since no step toward the cat is open."), gap, {}};
    const QString working = gap + u' ' + Text::tr("It steps to A.");
    if (step.x != chase.chaser().x)
        return {Text::tr("It goes across first."), working, {step}};
    if (chase.cat().x == chase.chaser().x)
        return {Text::tr("It is in the cat's column, so it goes up or down."), working, {step}};
    return {Text::tr("The way across is blocked, so it goes up or down."), working, {step}};
}

} // namespace

const Strategy axisStrategy{
    .name = "axis",
    .summary = QT_TRANSLATE_NOOP("Text", "Moves across first, then up or down."),
    .decide = decideByAxis,
    .explain = explainAxis,
    .character = {QT_TRANSLATE_NOOP("Text", "Wisp the ghost"),
                  QT_TRANSLATE_NOOP("Text", "Wisp the ghost drifts through fences, slowly"),
                  AtFence::Crosses, 30},
};

} // namespace gridchase
