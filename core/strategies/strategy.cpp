#include "core/strategies/strategy.h"

#include "core/base/parsing.h"

namespace gridchase {

std::span<const Strategy* const> chaserKinds() {
    static constexpr std::array table{&sightStrategy,  &axisStrategy, &pathStrategy,
                                      &ambushStrategy, &packStrategy, &randomStrategy,
                                      &remoteStrategy};
    return table;
}

std::span<const Strategy* const> strategies() {
    return chaserKinds().first(chaserKinds().size() - 1);
}

std::span<const Strategy* const> aimingStrategies() {
    return chaserKinds().first(rowOf(&randomStrategy));
}

int rowOf(const Strategy* strategy) {
    return static_cast<int>(std::ranges::find(chaserKinds(), strategy) - chaserKinds().begin());
}

QString introductionOf(const Strategy& strategy) {
    return Text::tr(strategy.character.introduction);
}

QString describe(const StrategyList& list) {
    return namesIn(list).join(u',');
}

const Strategy* parseStrategy(const QString& name, std::span<const Strategy* const> known) {
    return known[parseChoice("chaser", name, namesIn(known))];
}

StrategyList parseStrategies(const QString& text, std::span<const Strategy* const> known) {
    if (text.trimmed().compare(QLatin1String(noStrategy.name), Qt::CaseInsensitive) == 0)
        return {&noStrategy};
    if (text.count(u',') >= limits::chasers)
        throw Error(Text::tr("there can be at most %1 chasers").arg(limits::chasers));
    StrategyList list;
    for (const QString& name : text.split(u','))
        list.append(parseStrategy(name, known));
    return list;
}

bool chasersHaveGuides(Size board, qsizetype chasers) {
    // On a small board the plain search is quick. A large pack shares one, where guides would each
    // need a field.
    constexpr Size largestUnguided{256, 256};
    constexpr int mostGuidedChasers = 8;
    return board.area() > largestUnguided.area() && chasers <= mostGuidedChasers;
}

std::optional<Cell> Chase::stepToward(Cell goal) const {
    constexpr Size largestForLoneSearch{48, 48}; // which reads each new grid whole
    if (!wantsWholeRoute && position.chasers.size() == 1 &&
        grid.size().area() <= largestForLoneSearch.area())
        return routes.loneStep(grid, chaser(), goal);
    if (wantsWholeRoute || !chasersHaveGuides(grid.size(), position.chasers.size()))
        return routesTo(goal).stepFrom(chaser());
    return routes.guidedStep(grid, chaser(), goal, self);
}

} // namespace gridchase
