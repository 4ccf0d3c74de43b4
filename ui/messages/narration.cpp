#include "ui/messages/narration.h"

#include "core/base/text.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

constexpr int mostNamed = 4; // of each kind: a longer list cannot be kept in mind

QString wayName(Direction way) {
    constexpr std::array names{QT_TRANSLATE_NOOP("Text", "up"), QT_TRANSLATE_NOOP("Text", "down"),
                               QT_TRANSLATE_NOOP("Text", "left"),
                               QT_TRANSLATE_NOOP("Text", "right")};
    return Text::tr(names[static_cast<std::size_t>(way)]);
}

// "2 left, 1 up"
QString offsetText(Cell step) {
    QStringList parts;
    if (step.x != 0)
        parts << Text::tr("%1 %2")
                     .arg(std::abs(step.x))
                     .arg(wayName(step.x < 0 ? Direction::Left : Direction::Right));
    if (step.y != 0)
        parts << Text::tr("%1 %2")
                     .arg(std::abs(step.y))
                     .arg(wayName(step.y < 0 ? Direction::Up : Direction::Down));
    return parts.isEmpty() ? Text::tr("here") : parts.join(QStringLiteral(", "));
}

QString chaserName(const Chaser& chaser) {
    return Text::tr(chaser.strategy->character.name);
}

QStringList whatHappened(const State& state, const State& before) {
    if (state.moves < before.moves)
        return {Text::tr("Back to move %1.").arg(state.moves)};
    QStringList said;
    if (state.cat.cell != before.cat.cell)
        said << Text::tr("You moved %1.").arg(offsetText(state.cat.cell - before.cat.cell));
    else if (state.fences.size() > before.fences.size())
        said << Text::tr("You laid a plank.");
    else
        said << Text::tr("You stayed where you are.");
    if (state.fish.size() < before.fish.size())
        said << Text::tr("You ate a fish.");
    const auto named =
        std::min({qsizetype{mostNamed}, state.chasers.size(), before.chasers.size()});
    for (int index = 0; index < named; ++index) {
        const Chaser& chaser = state.chasers[index];
        const Cell step = chaser.cell - before.chasers[index].cell;
        said << (step == Cell{}
                     ? Text::tr("%1 stayed.").arg(chaserName(chaser))
                     : Text::tr("%1 moved %2.").arg(chaserName(chaser), offsetText(step)));
    }
    return said;
}

QStringList whereThingsAre(const State& state) {
    const Cell cat = state.cat.cell;
    QStringList open;
    for (const Direction way : directions)
        if (state.grid.allowsWalk(cat, way, Mover::Cat))
            open << wayName(way);
    QStringList said{Text::tr("You are in column %1, row %2.").arg(cat.x + 1).arg(cat.y + 1),
                     open.isEmpty() ? Text::tr("No way is open.")
                                    : Text::tr("Open: %1.").arg(open.join(QStringLiteral(", ")))};
    const auto place = [&](const QString& name, Cell cell) {
        said << Text::tr("%1: %2.").arg(name, offsetText(cell - cat));
    };
    const auto distanceOf = [&](Cell cell) { return squaredDistance(cell, cat); };
    QList<Chaser> chasers = state.chasers;
    std::ranges::stable_sort(chasers, {},
                             [&](const Chaser& chaser) { return distanceOf(chaser.cell); });
    for (const Chaser& chaser : chasers.mid(0, mostNamed))
        place(chaserName(chaser), chaser.cell);
    QList<Cell> fish(std::min<qsizetype>(mostNamed, state.fish.size()));
    std::ranges::partial_sort_copy(state.fish, fish, {}, distanceOf, distanceOf);
    for (const Cell cell : std::as_const(fish))
        place(Text::tr(kindOf(Piece::Fish).title), cell);
    if (state.exit)
        place(Text::tr(kindOf(Piece::Exit).title), *state.exit);
    return said;
}

} // namespace

QString narrate(const State& state, const State* before) {
    QStringList said = before != nullptr
                           ? whatHappened(state, *before)
                           : QStringList{Text::tr("The board has %1 columns and %2 rows.")
                                             .arg(state.grid.width())
                                             .arg(state.grid.height())};
    if (state.isInPlay())
        said += whereThingsAre(state);
    return said.join(u' ');
}

} // namespace gridchase
