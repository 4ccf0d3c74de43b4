#pragma once

#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

// The chaser that the player has picked out, and why it takes its next step.
class ChaserInspector {
public:
    std::optional<int> selected() const { return selected_; }
    // True if there is one on that cell.
    bool selectAt(const State& state, Cell cell);
    // After the last comes none.
    void selectNext(const State& state);
    void deselect() { selected_.reset(); }

    // Empty if the state has no such chaser.
    Explanation explanation(const State& state);

private:
    std::optional<int> selected_;
    RouteCache routes_;
};

} // namespace gridchase
