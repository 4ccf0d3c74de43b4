#pragma once

#include <QList>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace gridchase {

struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    // Reading order: row by row, left to right.
    constexpr bool operator<(Cell other) const { return y != other.y ? y < other.y : x < other.x; }
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    constexpr int area() const { return width * height; }
};

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};
inline constexpr std::array directionNames{"up", "down", "left", "right"};

// The eight neighbours of a cell, in reading order.
inline constexpr std::array<Cell, 8> neighbourOffsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

constexpr Cell offset(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr Cell operator+(Cell cell, Direction direction) {
    return cell + offset(direction);
}

constexpr Direction opposite(Direction direction) {
    constexpr std::array opposites{Direction::Down, Direction::Up, Direction::Right,
                                   Direction::Left};
    return opposites[static_cast<std::size_t>(direction)];
}

constexpr const char* nameOf(Direction direction) {
    return directionNames[static_cast<std::size_t>(direction)];
}

std::optional<Direction> directionNamed(const QString& name);

constexpr bool isDiagonal(Cell step) {
    return step.x != 0 && step.y != 0;
}

// The one step that goes the way of this offset.
constexpr Cell signsOf(Cell offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

constexpr int squaredDistance(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

double distance(Cell a, Cell b);

// The larger of the distances along the two axes.
inline int axisDistance(Cell a, Cell b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

struct Point {
    double x = 0;
    double y = 0;
};

// The point at distance k from a toward b, before rounding.
Point exactApproach(Cell a, Cell b, int k);

// The cell at distance k from a toward b.
Cell approach(Cell a, Cell b, int k);

// The cells that approach() gives for k = 1, 2, ... up to b. It is not Bresenham's line.
QList<Cell> line(Cell a, Cell b);

// "(x, y)"
QString describe(Cell cell);
// Throws an Error unless it is a cell of this board.
Cell parseCell(const QString& x, const QString& y, Size board);
// "1.41"
QString describeLength(double cells);

} // namespace gridchase
