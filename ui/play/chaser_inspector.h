#pragma once

#include "ui/scene/route_worker.h"

namespace gridchase {

// The chaser that the player has picked out, and why it takes its next step.
class ChaserInspector {
public:
    explicit ChaserInspector(const std::function<void()>& onLateReply);

    std::optional<int> selected() const { return selected_; }
    // True if there is one on that cell.
    bool selectAt(const State& state, Cell cell);
    // After the last comes none.
    void selectNext(const State& state);
    void deselect() { select(std::nullopt); }

    // Empty if the state has no such chaser. On a large board it comes a moment late.
    Explanation explanation(const State& state);

private:
    void select(std::optional<int> index);

    std::optional<int> selected_;
    RouteWorker<ChaseQuestion, Explanation> explanation_;
};

} // namespace gridchase
