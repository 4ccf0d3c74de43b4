#include "ui/inspect/chaser_inspector.h"

#include "core/base/text.h"
#include "core/raid/stalkers.h"

namespace gridchase {

bool ChaserInspector::selectAt(const State& state, Cell cell) {
    const auto found = std::ranges::find(state.chasers, cell, &Chaser::cell);
    if (found == state.chasers.end())
        return false;
    const int index = static_cast<int>(found - state.chasers.begin());
    selected_ = selected_ == index ? std::nullopt : std::optional(index);
    return true;
}

void ChaserInspector::selectNext(const State& state) {
    const int next = selected_.value_or(-1) + 1;
    selected_ = next < state.chasers.size() ? std::optional(next) : std::nullopt;
}

Explanation ChaserInspector::explanation(const State& state) {
    if (!selected_ || *selected_ >= state.chasers.size())
        return {};
    const Chaser& chaser = state.chasers[*selected_];
    const Mind mind = mindOf(state, chaser);
    Explanation why =
        chaser.cell == state.cat.cell
            ? Explanation{Text::tr("It has caught the cat.")}
            : mind.strategy->explain({mind.grid, state.position(), *selected_, routes_});
    why.gist = Text::tr("%1: %2").arg(QLatin1String(chaser.strategy->name), why.gist);
    return why;
}

} // namespace gridchase
