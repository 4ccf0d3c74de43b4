#include "ui/pages/readings.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"
#include "core/packs/book_pages.h"
#include "core/roundup/cheese.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

QString clockText(int seconds) {
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

void addRaidReadings(QList<StatusReading>& all, const State& state) {
    const RoundupState& roundup = *state.roundup;
    const auto share = [](auto part, auto whole) {
        return QStringLiteral("%1/%2").arg(part).arg(whole);
    };
    if (state.mode().isDaily)
        all.first().value = Text::tr(titleOf(state.world));
    else
        all.first().label = Text::tr(titleOf(state.world));
    all.append({.label = Text::tr("Cheese"),
                .value = QString::number(cheeseLeft(state)),
                .icon = Figure::Kind::Cheese,
                .isUrgent = cheeseLeft(state) <= roundup.cheeseAtStart() / 4});
    all.append({Text::tr("Best pen"), share(roundup.biggestPen, roundup.penGoal)});
    if (!state.deadline)
        all.append(
            {Text::tr("Wave"), share(std::max(1, roundup.wavesBegun), roundup.waves.size())});
}

void addPuzzleReadings(QList<StatusReading>& all, const State& state) {
    constexpr int longestShownTitle = 22;
    if (const QString title = wordsFor(state.options).title; !title.isEmpty())
        all.first().value = excerpt(title, longestShownTitle);
    if (const BookPage* page = pageOf(state.options))
        all.first().label = QStringLiteral("%1 · %2/%3")
                                .arg(Text::tr(page->chapter->title))
                                .arg(page->number)
                                .arg(bookPages().size());
    all.append({.label = Text::tr("Moves"),
                .value = QString::number(state.moves),
                .isUrgent = state.par && state.moves > state.par});
    if (state.par || (state.mode().hasChasers && state.hasGoal()))
        all.append(
            {Text::tr("Par"), state.par ? QString::number(*state.par) : QStringLiteral("?")});
}

} // namespace

QList<StatusReading> readingsOf(const State& state) {
    constexpr int urgentSeconds = 10;
    const Mode& mode = state.mode();
    const auto count = [](auto number) { return QString::number(number); };
    QList<StatusReading> all{{Text::tr(mode.title), Text::tr("Level %1").arg(state.options.level)}};
    if (mode.isPuzzle()) {
        addPuzzleReadings(all, state);
    } else {
        // In Roundup a streak multiplies nothing, and has a gauge.
        const bool isOnStreak =
            !mode.stars && state.streak.length > 1 && state.ticks < state.streak.endsAt;
        all.append(
            {Text::tr("Score") +
                 (isOnStreak ? QStringLiteral(" ×") + count(state.streak.length) : QString()),
             count(state.score)});
    }
    if (mode.lives > 1)
        all.append(
            {Text::tr("Lives"), {}, Figure::Kind::Cat, state.lives, mode.lives - state.lives});
    if (mode.hasRats && !mode.stars)
        all.append({Text::tr("Rats"), count(state.rats.size()), Figure::Kind::Rat});
    if (mode.isChasePuzzle() ? state.options.goal == Goal::Fish : mode.hasFish && mode.isTimed)
        all.append({Text::tr("Fish"), count(state.fish.size()), Figure::Kind::Fish});
    if (hasPlanks(state))
        all.append({.label = Text::tr("Planks"),
                    .value = count(planksLeft(state)),
                    .icon = Figure::Kind::Plank,
                    .isUrgent = mode.isTimed && planksLeft(state) == 0});
    if (mode.stars)
        addRaidReadings(all, state);
    if (state.deadline) {
        const int seconds = (*state.deadline - state.ticks + ticksPerSecond - 1) / ticksPerSecond;
        all.append({.label = Text::tr("Time"),
                    .value = clockText(seconds),
                    .isUrgent = seconds <= urgentSeconds});
    }
    return all;
}

QList<StatusReading> readingsOf(const Size& size, const Sketch& sketch) {
    return {{Text::tr(editorMode().title), describe(size)},
            {Text::tr("Brush"), describe(sketch.brush)},
            {Text::tr("Point 1"), describe(sketch.points[0])},
            {Text::tr("Point 2"), describe(sketch.points[1])}};
}

} // namespace gridchase
