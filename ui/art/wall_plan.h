#pragma once

#include "core/grid/grid.h"
#include "core/model/world.h"

#include <QRect>

namespace gridchase {

// A rectangle of cells that is drawn as one thing.
struct Plot {
    enum class Kind : std::uint8_t { BackWall, Furniture, Boat };
    static constexpr int variants = 12;

    QRect cells;
    Kind kind = Kind::Furniture;
    int variant = 0;

    bool operator==(const Plot&) const = default;
};

// How the walls of a part of a map divide into plots. The map is divided in square sectors, each
// by itself, so the work does not grow with the map. Walls in no plot are drawn as plain wall.
class WallPlan {
public:
    // No plots.
    WallPlan() = default;
    // Of all the sectors that hold one of these cells.
    WallPlan(const Grid& grid, World world, QRect cells);

    // The cells whose plots may differ once these cells have changed.
    static QRect affectedBy(QRect changed);

    // From far to near, which is the order of drawing.
    const QList<Plot>& plots() const { return plots_; }
    bool hasFurnitureAt(Cell cell) const;

private:
    void divide(const Grid& grid, World world, QRect sector);
    void add(const Plot& plot);
    qsizetype indexOf(Cell cell) const;

    QRect area_;
    QList<Plot> plots_;
    QList<bool> isFurnished_; // for each cell of the area
};

// The same for a cell on every run, with no pattern that the eye can find.
constexpr unsigned scatterOf(Cell cell) {
    unsigned bits =
        static_cast<unsigned>(cell.x) * 0x9e3779b1U + static_cast<unsigned>(cell.y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return bits ^ bits >> 13U;
}

// A number from 0 to count - 1 that belongs to this cell.
constexpr int scatterOf(Cell cell, int count) {
    return static_cast<int>(scatterOf(cell) % static_cast<unsigned>(count));
}

} // namespace gridchase
