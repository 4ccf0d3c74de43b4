#include "core/grid/grid.h"

namespace gridchase {

Grid::Grid(Size size, Tile fill)
    : size_(size), rows_(size.height, QByteArray(size.width, static_cast<char>(fill))) {}

Grid::Grid(QList<QByteArray> rows)
    : size_{static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())},
      rows_(std::move(rows)) {}

Grid Grid::room(Size size) {
    Grid grid(size, Tile::Floor);
    grid.setBorder(Tile::Wall);
    return grid;
}

bool Grid::has(Tile tile) const {
    return std::ranges::any_of(
        rows_, [=](const QByteArray& row) { return row.contains(static_cast<char>(tile)); });
}

bool Grid::hasMud() const {
    return std::ranges::any_of(rows_, [](const QByteArray& row) {
        return std::ranges::any_of(row,
                                   [](char letter) { return isMud(static_cast<Tile>(letter)); });
    });
}

void Grid::set(Cell cell, Tile tile) {
    if (contains(cell) && at(cell) != tile)
        rows_[cell.y][cell.x] = static_cast<char>(tile);
}

void Grid::fill(Cell corner, Size size, Tile tile) {
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            set(corner + Cell{x, y}, tile);
}

void Grid::setBorder(Tile tile) {
    fill({0, 0}, {width(), 1}, tile);
    fill({0, height() - 1}, {width(), 1}, tile);
    fill({0, 0}, {1, height()}, tile);
    fill({width() - 1, 0}, {1, height()}, tile);
}

} // namespace gridchase
