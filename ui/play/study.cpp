#include "ui/play/study.h"

#include "core/error.h"
#include "core/rules/chasers.h"
#include "core/search/walk.h"

namespace gridchase {

Study::Study(Play& play) : play_(play) {
    connect(&play, &Play::levelBegan, this, [this] { selected_.reset(); });
    connect(&play, &Play::framePassed, this, &Study::runRace);
    connect(&play, &Play::changed, this, [this] {
        if (play_.revision() != raceRevision_ || play_.isRunning() || play_.isReviewing())
            race_ = {};
    });
}

bool Study::selectChaserAt(Cell cell) {
    const QList<Chaser>& chasers = play_.shown().chasers;
    const auto found = std::ranges::find(chasers, cell, &Chaser::cell);
    if (found == chasers.end())
        return false;
    const int index = static_cast<int>(found - chasers.begin());
    selected_ = selected_ == index ? std::nullopt : std::optional(index);
    emit changed();
    return true;
}

void Study::selectNextChaser() {
    const int next = selected_.value_or(-1) + 1;
    selected_ = next < play_.shown().chasers.size() ? std::optional(next) : std::nullopt;
    emit changed();
}

void Study::deselect() {
    selected_.reset();
    emit changed();
}

QString Study::explanation() const {
    const State& state = play_.shown();
    if (!selected_ || *selected_ >= state.chasers.size())
        return {};
    const Chaser& chaser = state.chasers[*selected_];
    const QString why = chaser.cell == state.cat.cell
                            ? Text::tr("It has caught the cat.")
                            : chaser.strategy->explain(chaseFrom(state, chaser.cell));
    return Text::tr("%1 at %2: %3")
        .arg(QLatin1String(chaser.strategy->name), describe(chaser.cell), why);
}

void Study::startRace(std::optional<Cell> start) {
    play_.interrupt(Play::Pause::Asked);
    play_.endReview();
    const State& state = play_.state();
    const Cell cat = state.sketch.cat.value_or(state.cat.cell);
    if (!start && !state.chasers.isEmpty())
        start = state.chasers.value(selected_.value_or(0), state.chasers.first()).cell;
    if (!start || start == cat)
        start = Walk(state.grid, cat).cells().back();
    if (!state.grid.isOpen(cat) || !state.grid.isOpen(*start))
        throw Error(Text::tr("A race needs its start and the cat on the floor"));

    race_ = {gridchase::race({state.grid, *start, cat, state.cat.facing})};
    raceRevision_ = play_.revision();
    play_.requestFrame();
    emit changed();
}

void Study::endRace() {
    race_ = {};
    emit changed();
}

void Study::runRace(int milliseconds) {
    constexpr double cellsPerSecond = 9;
    constexpr double longestSeconds = 8;
    if (!isRacing())
        return;
    const double longest = std::ranges::max_element(race_.runners, {}, &Forecast::length)->length;
    const double speed = std::max(cellsPerSecond, longest / longestSeconds);
    race_.covered = std::min(longest, race_.covered + speed * milliseconds / 1000);
    if (race_.covered < longest)
        play_.requestFrame();
}

} // namespace gridchase
