#include "ui/art/wall_plan.h"

#include <tuple>

namespace gridchase {
namespace {

constexpr int sectorSide = 32; // so that a level of the usual size is one sector
constexpr int shortestPropRow = 4;

// Cells of one material may share a plot.
enum class Material : std::uint8_t { None, BackWall, Wall, Prop, Water };

QRect sectorsAround(QRect cells) {
    const auto start = [](int at) { return std::max(0, at) / sectorSide * sectorSide; };
    return {QPoint(start(cells.left()), start(cells.top())),
            QPoint(start(cells.right()) + sectorSide - 1, start(cells.bottom()) + sectorSide - 1)};
}

// A flap or gap needs plain wall to be set in.
bool isBesidePassage(const Grid& grid, Cell cell) {
    return std::ranges::any_of(directions, [&](Direction way) {
        return grid.at(cell + way) == Tile::Flap || grid.at(cell + way) == Tile::Gap;
    });
}

Material materialAt(const Grid& grid, Cell cell, World world) {
    switch (grid.at(cell)) {
    case Tile::Prop: return Material::Prop;
    case Tile::Water: return world == World::Docks ? Material::Water : Material::None;
    case Tile::Wall: break;
    default: return Material::None;
    }
    if (isBesidePassage(grid, cell))
        return Material::None;
    if (!grid.onEdge(cell))
        return Material::Wall;
    const bool isBack = cell.y == 0 && cell.x > 0 && cell.x < grid.width() - 1;
    return isBack ? Material::BackWall : Material::None;
}

// The cells of a sector that are in no rectangle yet.
class FreeCells {
public:
    FreeCells(const Grid& grid, World world, QRect sector) : sector_(sector) {
        for (int y = sector.top(); y <= sector.bottom(); ++y)
            for (int x = sector.left(); x <= sector.right(); ++x)
                at(x, y) = materialAt(grid, {x, y}, world);
    }

    // Large ones are taken first, so that a notch in a wall does not cut it into strips.
    QList<std::pair<QRect, Material>> takeRectangles() {
        QList<std::pair<QRect, Material>> taken;
        for (const int leastArea : {12, 6, 1})
            for (int y = sector_.top(); y <= sector_.bottom(); ++y)
                for (int x = sector_.left(); x <= sector_.right(); ++x) {
                    const QRect cells = at(x, y) == Material::None ? QRect() : largestAt(x, y);
                    if (cells.width() * cells.height() < leastArea)
                        continue;
                    taken.append({cells, at(x, y)});
                    take(cells);
                }
        return taken;
    }

private:
    Material& at(int x, int y) { return materials_[y - sector_.top()][x - sector_.left()]; }

    // The largest rectangle of one material that has this top left corner.
    QRect largestAt(int left, int top) {
        const Material material = at(left, top);
        QRect best(left, top, 1, 1);
        int widest = sector_.right() - left + 1;
        for (int y = top; y <= sector_.bottom() && widest > 0; ++y) {
            int width = 0;
            while (width < widest && at(left + width, y) == material)
                ++width;
            widest = width;
            if (width * (y - top + 1) > best.width() * best.height())
                best.setSize({width, y - top + 1});
        }
        return best;
    }

    void take(QRect cells) {
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            std::fill_n(&at(cells.left(), y), cells.width(), Material::None);
    }

    QRect sector_;
    std::array<std::array<Material, sectorSide>, sectorSide> materials_{};
};

QSize largestPlotOf(Material material, World world) {
    if (material == Material::BackWall || material == Material::Prop)
        return {3, 1};
    if (material == Material::Water)
        return {6, 4};
    return world == World::Rooftops ? QSize(5, 4) : QSize(4, 3);
}

// Into parts that are nearly equal, so that no sliver is left.
QList<Plot> splitEvenly(QRect whole, QSize largest) {
    const int columns = (whole.width() + largest.width() - 1) / largest.width();
    const int rows = (whole.height() + largest.height() - 1) / largest.height();
    const auto corner = [&](int column, int row) {
        return whole.topLeft() +
               QPoint(whole.width() * column / columns, whole.height() * row / rows);
    };
    QList<Plot> parts;
    // Variants are counted on from part to part, so that neighbours differ.
    constexpr int variantsPerRow = 7;
    const int first = scatterOf({whole.x(), whole.y()}, Plot::variants);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            parts.append(
                {.cells = {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)},
                 .variant = (first + row * variantsPerRow + column) % Plot::variants});
    return parts;
}

// Nothing for a part that is left as its tiles.
std::optional<Plot::Kind> plotKindOf(const Plot& part, QRect whole, Material material,
                                     World world) {
    const auto [thickness, length] = std::minmax({part.cells.width(), part.cells.height()});
    bool isWanted = true;
    switch (material) {
    case Material::BackWall: return Plot::Kind::BackWall;
    case Material::Water:
        if (thickness >= 2 && length >= 3 && part.variant % 3 != 0)
            return Plot::Kind::Boat;
        return std::nullopt;
    case Material::Prop:
        isWanted = whole.width() >= shortestPropRow && part.variant % 3 != 0;
        break;
    default: // a garden's lines are hedges
        isWanted = world != World::Garden || thickness > 1 || whole.size() == QSize(1, 1) ||
                   (part.cells.width() >= 3 && part.variant % 3 == 0);
    }
    return isWanted ? std::optional(Plot::Kind::Furniture) : std::nullopt;
}

} // namespace

WallPlan::WallPlan(const Grid& grid, World world, QRect cells)
    : area_(sectorsAround(cells) & QRect(0, 0, grid.width(), grid.height())),
      isFurnished_(qsizetype{area_.width()} * area_.height()) {
    for (int y = area_.top(); y <= area_.bottom(); y += sectorSide)
        for (int x = area_.left(); x <= area_.right(); x += sectorSide)
            divide(grid, world, QRect(x, y, sectorSide, sectorSide) & area_);
    std::ranges::sort(plots_, {}, [](const Plot& plot) {
        return std::tuple(plot.cells.bottom(), plot.cells.left());
    });
}

QRect WallPlan::affectedBy(QRect changed) {
    return sectorsAround(changed.adjusted(-1, -1, 1, 1));
}

bool WallPlan::hasFurnitureAt(Cell cell) const {
    return area_.contains(cell.x, cell.y) && isFurnished_[indexOf(cell)];
}

void WallPlan::divide(const Grid& grid, World world, QRect sector) {
    for (const auto& [whole, material] : FreeCells(grid, world, sector).takeRectangles())
        for (const Plot& part : splitEvenly(whole, largestPlotOf(material, world)))
            if (const auto kind = plotKindOf(part, whole, material, world))
                add({part.cells, *kind, part.variant});
}

void WallPlan::add(const Plot& plot) {
    plots_.append(plot);
    if (plot.kind != Plot::Kind::Furniture)
        return;
    for (int y = plot.cells.top(); y <= plot.cells.bottom(); ++y)
        for (int x = plot.cells.left(); x <= plot.cells.right(); ++x)
            isFurnished_[indexOf({x, y})] = true;
}

qsizetype WallPlan::indexOf(Cell cell) const {
    return qsizetype{cell.y - area_.top()} * area_.width() + cell.x - area_.left();
}

} // namespace gridchase
