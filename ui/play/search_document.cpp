#include "ui/play/search_document.h"

#include "core/formats/map_file.h"
#include "core/grid/walk.h"

namespace gridchase {
namespace {

// From Pac-Man to the nearest dot.
std::optional<Problem> berkeleyProblemOn(const std::optional<Map>& map) {
    if (!map || !isBerkeleyPath(map->name) || !map->cat() || !map->has(Role::Fish))
        return std::nullopt;
    const Walk walk(map->grid, *map->cat());
    const auto steps = [&](Cell dot) { return walk.stepsTo(dot).value_or(limits::counter); };
    return Problem{map->grid, *map->cat(), std::ranges::min(map->cellsOf(Role::Fish), {}, steps)};
}

Problem problemOn(const State& board) {
    constexpr int mostCellsToWalk = 300'000; // which takes no longer than a frame
    Problem problem{board.grid, {}, board.cat.cell};
    if (!problem.isOpen(problem.goal) && board.grid.hasFloor())
        problem.goal = largestArea(board.grid).front();
    problem.start = board.chasers.isEmpty() ? problem.goal : board.chasers.first().cell;
    if (problem.start != problem.goal && problem.isOpen(problem.start))
        return problem;
    const Walk walk(board.grid, problem.goal, mostCellsToWalk);
    for (const Cell cell : walk.cells())
        problem.start = problem.isOpen(cell) ? cell : problem.start;
    return problem;
}

} // namespace

Map mapOf(const Problem& problem) {
    Map map{.grid = problem.grid,
            .pieces = {{problem.start, Piece::Chaser}, {problem.goal, Piece::Cat}},
            .header = {.chasers = {&pathStrategy}}};
    std::ranges::sort(map.pieces, std::less{}, &MapPiece::cell);
    return map;
}

std::optional<QString> SearchDocument::publishedLength() const {
    const Scenario* scenario = sheet().scenario.get();
    if (scenario == nullptr)
        return std::nullopt;
    const Scenario::Row& row = scenario->rows[sheet().row];
    return problem() == Problem{scenario->grid, row.start, row.goal} ? std::optional(row.length)
                                                                     : std::nullopt;
}

void SearchDocument::open(const State& board, const QString& name) {
    const std::optional<Problem> berkeley = berkeleyProblemOn(board.options.map);
    const Problem problem = berkeley ? *berkeley : problemOn(board);
    if (hasProblem() && sheet().origin == problem)
        return;
    // Pac-Man takes no diagonal steps, and the lengths should be those that the course gives.
    for (Method& method : methods_)
        if (berkeley && method.neighbours != Neighbours::Four)
            method = {method.algorithm->needsDiagonals ? &aStar : method.algorithm,
                      Neighbours::Four};
    begin({.problem = problem, .name = name, .origin = problem});
}

void SearchDocument::open(const Scenario& scenario) {
    const Scenario::Row& row = scenario.rows.first();
    begin({{scenario.grid, row.start, row.goal},
           scenario.name,
           std::make_shared<Scenario>(scenario)});
}

void SearchDocument::open(const StudentSearch& student) {
    methods_.fill(student.method);
    isComparing_ = true;
    add({.problem = student.problem,
         .name = student.name,
         .student = std::make_shared<StudentSearch>(student)});
    search(Then::ShowMistake);
    emit opened();
}

Method SearchDocument::method(int index) const {
    if (index > 0 || !hasProblem() || !sheet().student || sheet().student->problem != problem())
        return methods_.at(index);
    Method method = sheet().student->method;
    method.student = sheet().student;
    return method;
}

void SearchDocument::openExample() {
    const Map map = loadMap(QStringLiteral(":/pictures/search.grid"));
    begin({{map.grid, map.firstOf(Role::Chaser).value(), map.cat().value()}});
}

void SearchDocument::begin(const Sheet& sheet) {
    add(sheet);
    search(Then::Run);
    emit opened();
}

void SearchDocument::add(const Sheet& sheet) {
    constexpr int longestHistory = 100;
    history_.resize(current_ + 1);
    history_.append(sheet);
    if (history_.size() > longestHistory)
        history_.removeFirst();
    current_ = history_.size() - 1;
}

// Walls that were drawn stay. Leafing through the problems is one step of the history.
void SearchDocument::chooseRow(int row) {
    Sheet next = sheet();
    if (!next.scenario || row < 0 || row >= next.scenario->rows.size() || row == next.row)
        return;
    next.row = row;
    next.problem.start = next.scenario->rows[row].start;
    next.problem.goal = next.scenario->rows[row].goal;
    if (publishedLength() && !canGo(1))
        history_[current_] = next;
    else
        add(next);
    follow();
}

void SearchDocument::change(const Problem& problem, Step step) {
    if (step == Step::New)
        add(Sheet(sheet()));
    history_[current_].problem = problem;
    follow();
}

void SearchDocument::go(int steps) {
    current_ += steps;
    follow();
}

// For another problem: the result is shown at once, unless a search is being watched or guessed at.
void SearchDocument::follow() {
    if (isSearching())
        search(then_);
    else
        search(playhead_.isAtEnd() ? Then::ShowEnd : Then::Stay);
}

void SearchDocument::setMethod(int index, const Method& method) {
    if (std::exchange(methods_.at(index), method) != method)
        search(isComparing_ ? Then::Wait : Then::Run);
}

void SearchDocument::setComparing(bool isComparing) {
    isComparing_ = isComparing;
    search(isComparing ? Then::Wait : Then::Stay);
}

void SearchDocument::search(Then then) {
    constexpr Size largestQuickMap{200, 200};
    const auto work = [problem = problem(), methods = std::array{method(0), method(1)},
                       count = searchCount()](const Cancelled& cancelled) {
        Traces traces;
        for (int index = 0; index < count; ++index)
            traces.at(index) = std::make_shared<Trace>(problem, methods.at(index), cancelled);
        return traces;
    };
    then_ = then;
    job_.cancel();
    if (problem().grid.size().area() <= largestQuickMap.area()) {
        show(work({}));
        return;
    }
    // Giving back their memory takes a while too, so that is left to the other thread.
    const auto old = std::make_shared<Traces>(std::exchange(traces_, {}));
    emit changed(); // so that the view lets go of them
    job_.start([this, work, old](const Cancelled& cancelled) -> std::function<void()> {
        *old = {};
        const Traces traces = work(cancelled);
        if (cancelled())
            return {};
        return [this, traces] { show(traces); };
    });
    emit changed();
}

void SearchDocument::show(const Traces& traces) {
    traces_ = traces;
    int last = 0;
    for (int index = 0; index < searchCount(); ++index)
        last = std::max(last, traces.at(index)->expansions());
    playhead_.setLast(last);
    if (then_ != Then::Stay)
        playhead_.goTo(then_ == Then::ShowEnd ? last : 0);
    if (then_ == Then::ShowMistake && method(0).student)
        playhead_.goTo(method(0).student->wrongStep);
    if (then_ == Then::Run)
        playhead_.setRunning(true);
    emit changed();
}

SearchMoment SearchDocument::moment(int index) const {
    const std::shared_ptr<const Trace>& trace = traces_.at(index);
    return {trace, trace ? std::min(playhead_.moment(), trace->expansions()) : 0};
}

} // namespace gridchase
