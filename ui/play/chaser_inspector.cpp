#include "ui/play/chaser_inspector.h"

#include "core/base/text.h"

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

} // namespace gridchase
