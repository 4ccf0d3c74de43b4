#include "core/rules/level.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/model/mode.h"
#include "core/rules/chasers.h"

namespace gridchase {

namespace {

// In reading order. Of two on one cell, the first stays.
template <class Note>
QList<Note> oneForEachCell(QList<Note> notes) {
    std::ranges::stable_sort(notes, std::less{}, &Note::cell);
    QList<Note> kept;
    for (const Note& each : std::as_const(notes))
        if (kept.isEmpty() || kept.last().cell != each.cell)
            kept.append(each);
    if (kept.size() > limits::markedCells)
        throw Error(Text::tr("At most %1 cells can be marked").arg(limits::markedCells));
    return kept;
}

// A colour's cells give way to those of a later moment, so a program need not wipe the last step's.
void paintMarks(State& state, const command::Mark& mark) {
    QList<MarkedCell> marks;
    for (const Cell cell : mark.cells) {
        requireOnBoard(state.grid, cell);
        marks.append({cell, mark.colour.value(), state.moment()});
    }
    for (const MarkedCell& old : std::as_const(state.notes.marks))
        if (old.colour != mark.colour.value_or(old.colour) ||
            (old.moment == state.moment() && !mark.cells.isEmpty()))
            marks.append(old);
    state.notes.marks = oneForEachCell(marks);
}

void setValues(State& state, const QList<CellValue>& values) {
    for (const CellValue& value : values)
        requireOnBoard(state.grid, value.cell);
    state.notes.values = values.isEmpty() ? values : oneForEachCell(values + state.notes.values);
}

} // namespace

Random randomFor(const Options& options) {
    return {Random{std::uint64_t{options.seed} * 100 + options.level}.next()};
}

State startLevel(const Options& options) {
    if (!options.mode->isGame())
        refuseIn(*options.mode);
    State state;
    state.options = options;
    state.firstLevel = options.level;
    state.lives = options.mode->lives;
    state.random = randomFor(options);
    options.mode->setUp(state);
    return state;
}

State continueRun(const State& state, State next) {
    next.firstLevel = state.firstLevel;
    next.score = state.score;
    next.lives = state.lives;
    return next;
}

void addScore(State& state, int points) {
    state.score = std::min(limits::counter, state.score + points);
}

void countMove(State& state) {
    state.moves = std::min(limits::counter, state.moves + 1);
}

void winLevel(State& state, int bonus, Events& events) {
    state.status = Status::Won;
    state.keys = {};
    addScore(state, bonus);
    events.push_back({Event::Kind::Won, state.cat.cell, bonus});
}

void winPuzzle(State& state, Events& events) {
    constexpr std::int64_t pointsAtPar = 100;
    const int par = std::min(state.par.value_or(state.moves), state.moves);
    winLevel(state, static_cast<int>(pointsAtPar * par / state.moves), events);
}

void loseLife(State& state, Events& events) {
    --state.lives;
    state.status = state.lives > 0 ? Status::Caught : Status::Over;
    state.keys = {};
    events.push_back({Event::Kind::Caught, state.cat.cell});
}

void loseRun(State& state, Event::Kind why, Events& events) {
    state.status = Status::Over;
    state.lives = 0;
    state.keys = {};
    events.push_back({why, state.cat.cell});
}

bool runHasEnded(const State& state) {
    return state.status == Status::Over ||
           (state.status == Status::Won && state.options.level >= state.mode().lastLevel);
}

bool runIsFinished(const State& state) {
    return state.mode().isTimed && runHasEnded(state);
}

bool runIsUnderWay(const State& state) {
    return state.mode().isTimed && !runHasEnded(state) && (state.ticks > 0 || state.score > 0);
}

void requireInPlay(const State& state) {
    if (state.status == Status::Over)
        throw Error(Text::tr("The game is over"));
    if (!state.isInPlay())
        throw Error(Text::tr("Play has stopped until you continue"));
}

void requireOnBoard(const Grid& grid, Cell cell) {
    if (!grid.contains(cell))
        throw Error(Text::tr("%1 is outside the board").arg(describe(cell)));
}

void applyCommand(State& state, const Command& command, Events& events, RouteCache& routes) {
    if (const auto* mark = std::get_if<command::Mark>(&command)) {
        paintMarks(state, *mark);
    } else if (const auto* set = std::get_if<command::SetValues>(&command)) {
        setValues(state, set->values);
    } else if (const auto* say = std::get_if<command::Say>(&command)) {
        state.notes.caption = say->text;
    } else {
        if (!isOneOf<command::ChaserStep, command::Release>(command))
            requireNoneAwaited(state);
        state.mode().apply(state, command, events, routes);
    }
}

} // namespace gridchase
