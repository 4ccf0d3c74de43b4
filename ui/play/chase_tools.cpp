#include "ui/play/chase_tools.h"

#include "core/base/text.h"
#include "core/grid/walk.h"
#include "ui/scene/route_worker.h"

#include <QtMath>

namespace gridchase {
namespace {

Explanation explainStep(const ChaseQuestion& question, RouteCache& routes) {
    const Chase chase = question.chase(routes);
    Explanation why = chase.chaser() == chase.cat()
                          ? Explanation{Text::tr("It has caught the cat.")}
                          : question.followed->explain(chase);
    why.gist = Text::tr("%1: %2").arg(QLatin1String(question.strategy->name), why.gist);
    return why;
}

// Empty if no chaser can stand on the start.
QList<Forecast> runnersOn(const State& board, std::optional<Cell> start) {
    const Cell cat = board.cat.cell;
    if (!start && !board.chasers.isEmpty())
        start = board.chasers.first().cell;
    if (!start || start == cat)
        start = Walk(board.grid, cat).cells().back();
    if (!board.grid.admits(*start, Mover::Chaser))
        return {};
    return race(board.grid, *start, cat, board.cat.facing);
}

} // namespace

ChaserInspector::ChaserInspector(const std::function<void()>& onLateReply)
    : explanation_(explainStep, onLateReply) {}

void ChaserInspector::select(std::optional<int> index) {
    selected_ = index;
    explanation_.forget();
}

bool ChaserInspector::selectAt(const State& state, Cell cell) {
    const auto found = std::ranges::find(state.chasers, cell, &Chaser::cell);
    if (found == state.chasers.end())
        return false;
    const int index = static_cast<int>(found - state.chasers.begin());
    select(selected_ == index ? std::nullopt : std::optional(index));
    return true;
}

void ChaserInspector::selectNext(const State& state) {
    const int next = selected_.value_or(-1) + 1;
    select(next < state.chasers.size() ? std::optional(next) : std::nullopt);
}

Explanation ChaserInspector::explanation(const State& state) {
    if (!selected_ || *selected_ >= state.chasers.size())
        return {};
    explanation_.ask(questionAbout(state, *selected_), isLargeBoard(state));
    return explanation_.reply();
}

void RaceRunner::start(const State& board, std::optional<Cell> start) {
    const auto begin = [this](const QList<Forecast>& runners) {
        if (runners.isEmpty()) {
            emit refused(Text::tr("A race needs its start and the cat on the floor"));
        } else {
            runners_ = runners;
            playhead_.setLast(
                qCeil(std::ranges::max_element(runners, {}, &Forecast::length)->length));
            playhead_.goTo(0);
            playhead_.setRunning(true);
            emit began();
        }
    };
    board_ = board;
    job_.cancel();
    if (!isLargeBoard(board)) {
        begin(runnersOn(board, start));
        return;
    }
    job_.start([=](const Cancelled&) {
        return [begin, runners = runnersOn(board, start)] { begin(runners); };
    });
}

void RaceRunner::end() {
    job_.cancel();
    runners_.clear();
    playhead_.setLast(0);
}

void RaceRunner::follow(const State& board) {
    if (isOn() && (board.ticks != board_.ticks || board.moves != board_.moves ||
                   board.grid != board_.grid || board.position() != board_.position()))
        end();
}

} // namespace gridchase
