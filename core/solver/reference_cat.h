#pragma once

#include "core/grid/distance_field.h"
#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

// Finds steps that keep the cat ahead of chasers that were last seen a while ago. It knows their
// speed, but nothing of their strategies: any of them may take a shortest route through fences.
class Dodger {
public:
    Dodger(const State& state, const QList<Chaser>& seen, int ticksAgo);

    // Toward the nearest goal while that leaves room to run, and otherwise to the most room.
    std::optional<Direction> stepToward(const QList<Cell>& goals) const;
    bool canReach(const QList<Cell>& goals) const;

private:
    // Of the safe routes through a cell that the cat reaches in one step.
    struct Prospect {
        int longestRun = 0;
        std::optional<int> stepsToGoal;
    };

    bool isSafe(Cell cell, int steps) const;
    std::vector<bool> maskOf(const QList<Cell>& cells) const;
    Prospect prospectFrom(Cell start, const std::vector<bool>& isGoal) const;

    const State& state_;
    std::vector<double> danger_; // by cell: the steps of the cat in which a chaser gets there
};

// The cat of `step auto`. It plays a puzzle as the solver does. Elsewhere, or where that finds no
// win, it goes for the nearest prey that it can safely reach. It builds no fences in timed play.
Move referenceMove(const State& state);

} // namespace gridchase
