#include "core/base/random.h"
#include "core/base/bounds.h"
#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

QList<Cell> openStepsOf(const Chase& chase) {
    QList<Cell> cells;
    for (const Cell step : neighbourOffsets)
        if (chase.mayStepTo(chase.chaser() + step))
            cells.append(chase.chaser() + step);
    return cells;
}

// The dice move on only when it steps, so asking again gives the same answer.
Decision decideAtRandom(const Chase& chase) {
    const QList<Cell> steps = openStepsOf(chase);
    if (steps.isEmpty())
        return {chase.chaser(), chase.chaser(), chase.memory()};
    Random dice{static_cast<std::uint64_t>(chase.memory().count)};
    const Cell step = dice.pick(steps);
    return {step, step, {{}, (chase.memory().count + 1) % limits::counter}};
}

Explanation explainRandom(const Chase& chase) {
    const qsizetype count = openStepsOf(chase).size();
    if (count == 0)
        return {Text::tr(randomStrategy.summary)};
    return {Text::tr("It ignores the cat, and steps at random."),
            Text::tr("Each open step has a chance of 1 in %1.").arg(count),
            {}};
}

} // namespace

const Strategy randomStrategy{
    .name = "random",
    .summary = QT_TRANSLATE_NOOP("Text", "Takes any open step, each with the same chance."),
    .decide = decideAtRandom,
    .explain = explainRandom,
    .area = openStepsOf,
    .character = {QT_TRANSLATE_NOOP("Text", "Flit the bat"),
                  QT_TRANSLATE_NOOP("Text", "Flit the bat flutters about at random")},
};

} // namespace gridchase
