#pragma once

#include "core/grid/geometry.h"
#include "core/grid/tile.h"

#include <QByteArray>
#include <QList>

namespace gridchase {

// Copies share their rows until one is changed, so a history of grids costs little.
class Grid {
public:
    Grid() = default;
    Grid(Size size, Tile fill);
    // The rows must be equally long and hold only tiles.
    explicit Grid(QList<QByteArray> rows);
    // Floor inside a wall border.
    static Grid room(Size size);

    bool operator==(const Grid&) const = default;

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    const QList<QByteArray>& rows() const { return rows_; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }
    bool onEdge(Cell cell) const {
        return cell.x == 0 || cell.y == 0 || cell.x == width() - 1 || cell.y == height() - 1;
    }
    int indexOf(Cell cell) const { return cell.y * width() + cell.x; }

    // Beyond the edge is wall.
    Tile at(Cell cell) const {
        return contains(cell) ? static_cast<Tile>(rows_[cell.y][cell.x]) : Tile::Wall;
    }
    bool admits(Cell cell, Mover mover) const { return gridchase::admits(at(cell), mover); }
    // Bare floor, on which pieces are put and fences built. Ask admits() about moving.
    bool isFloor(Cell cell) const { return at(cell) == Tile::Floor; }
    bool has(Tile tile) const;
    bool hasFloor() const { return has(Tile::Floor); }
    bool hasMud() const;

    // A step of the cat or a rat, which go in four directions.
    bool allowsWalk(Cell from, Direction way, Mover mover) const {
        const Tile next = at(from + way);
        return gridchase::admits(next, mover) && next != tileAgainst(way) &&
               at(from) != tileAgainst(way);
    }
    // A diagonal step needs both cells beside it open, which makes every line watertight.
    bool allowsStep(Cell from, Cell to, Mover mover) const {
        return admits(to, mover) && admits({from.x, to.y}, mover) && admits({to.x, from.y}, mover);
    }

    // These ignore cells beyond the edge.
    void set(Cell cell, Tile tile);
    void fill(Cell corner, Size size, Tile tile);
    void setBorder(Tile tile);

private:
    Size size_;
    QList<QByteArray> rows_;
};

} // namespace gridchase
