#pragma once

#include "core/grid/distance_field.h"

#include <tuple>

namespace gridchase {

// Finds a far chaser the step that a DistanceField would, without searching all that lies between.
//
// It surveys the map once from where the chaser stands, and later searches steer by that landmark.
// The chaser walks away from it toward the cat, so the landmark stays good for long.
class Guide {
public:
    // The chaser's own cell if there is no route. Nothing if the plain search would be quicker.
    // The two cells must differ, and admit a chaser.
    std::optional<Cell> stepFrom(const Grid& grid, Cell from, Cell goal);

private:
    // The least is the step that DistanceField::stepFrom takes.
    struct FirstStep {
        Cost cost = 0;      // of the whole route
        int squaredGap = 0; // from the goal
        Cell cell;

        bool operator<(const FirstStep& other) const {
            return std::tie(cost, squaredGap, cell) <
                   std::tie(other.cost, other.squaredGap, other.cell);
        }
    };

    void follow(const Grid& grid);
    std::optional<Cell> search();
    std::optional<Cell> bestOf(const QList<FirstStep>& hopes, Cost most);
    std::optional<Cost> costFrom(Cell cell, Cost most);
    const DistanceField* landmark() const { return hasLandmark_ ? &landmark_ : nullptr; }

    // A chaser that is saving up for a diagonal asks the same on every tick.
    Grid grid_;
    Cell from_;
    Cell goal_;
    std::optional<Cell> step_;

    Grid ground_; // without fences, so that their coming and going spoils no landmark
    DistanceField landmark_;
    bool hasLandmark_ = false;
    int visitsLeft_ = 0;
    int failures_ = 0; // since the searches were last cheap
};

} // namespace gridchase
