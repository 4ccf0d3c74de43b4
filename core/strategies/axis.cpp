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

QString explainAxis(const Chase& chase) {
    const Cell step = decideByAxis(chase).step;
    const QString columns = QString::number(std::abs(chase.cat().x - chase.chaser().x));
    const QString rows = QString::number(std::abs(chase.cat().y - chase.chaser().y));
    if (step.x != chase.chaser().x)
        return Text::tr("The cat is %1 across and %2 up or down; across comes first, so it steps "
                        "to %3.")
            .arg(columns, rows, describe(step));
    if (step == chase.chaser())
        return Text::tr("The cat is %1 across and %2 up or down, and no step toward it is open, "
                        "so it stays.")
            .arg(columns, rows);
    if (chase.cat().x == chase.chaser().x)
        return Text::tr("The cat is in its column, %1 away, so it steps to %2.")
            .arg(rows, describe(step));
    return Text::tr("The cat is %1 across, but that step is blocked, so it closes the vertical "
                    "gap of %2 and steps to %3.")
        .arg(columns, rows, describe(step));
}

} // namespace

const Strategy axisStrategy{
    .name = "axis",
    .summary = QT_TRANSLATE_NOOP("Text", "Moves across first, then up or down."),
    .decide = decideByAxis,
    .explain = explainAxis,
    .character = {QT_TRANSLATE_NOOP("Text", "Wisp the ghost drifts through fences, slowly"),
                  AtFence::Crosses, 30},
};

} // namespace gridchase
