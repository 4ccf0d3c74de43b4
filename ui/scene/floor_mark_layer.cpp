#include "ui/scene/floor_mark_layer.h"

#include "core/night/waves.h"
#include "core/roundup/pens.h"
#include "ui/art/tile_spec.h"
#include "ui/art/wall_plan.h"
#include "ui/scene/boss_poses.h"

#include <set>

namespace gridchase {
namespace {

bool isEarlierMark(const Prop& a, const Prop& b) {
    return a.cell == b.cell ? a.figure.key() < b.figure.key() : a.cell < b.cell;
}

// The coming wave's own prints would be blurred by them.
void markTracksUnderWay(std::vector<Prop>& marks, const State& state, RouteCache& routes) {
    std::set<Cell> taken;
    for (const Prop& track : comingTracks(state, routes))
        taken.insert(track.cell);
    for (const QList<Cell>& route : routesUnderWay(state, routes))
        for (int step = 1; step + 1 < route.size(); ++step)
            if (taken.insert(route[step]).second)
                marks.push_back(
                    {{Figure::Kind::Track, route[step + 1] - route[step], Figure::faintTrack},
                     route[step]});
}

// A site shows once its pen has fallen. Its border is drawn only where it meets open floor.
void markFeastSites(std::vector<Prop>& marks, const State& state) {
    constexpr int leftOverChoices = 20;
    constexpr int leftOvers = 3;
    std::set<Cell> cells;
    for (const QList<Cell>& site : state.night->feastSites)
        cells.insert(site.begin(), site.end());
    for (const Cell cell : cells) {
        if (penAt(*state.roundup, cell) != nullptr)
            continue;
        Figure site{.kind = Figure::Kind::FeastSite};
        if (const int choice = scatterOf(cell, leftOverChoices); choice <= leftOvers)
            site.pose = static_cast<std::uint8_t>(choice);
        for (const Direction way : directions)
            if (cells.contains(cell + way) || terrainOf(state.grid.at(cell + way)) != Tile::Floor)
                site.links |= maskOfNeighbour(offset(way));
        marks.push_back({site, cell});
    }
}

std::vector<Prop> floorMarksOf(const State& state, RouteCache& routes) {
    std::vector<Prop> marks;
    if (state.isInPlay())
        markTracksUnderWay(marks, state, routes);
    markFeastSites(marks, state);
    for (const Cell cell : weakCellsOf(state))
        marks.push_back({{Figure::Kind::CutMark}, cell});
    std::ranges::sort(marks, isEarlierMark);
    return marks;
}

} // namespace

QRect FloorMarkLayer::rectOf(Cell cell) const {
    return camera().rectOf(cell).toAlignedRect();
}

QRegion FloorMarkLayer::refresh() {
    sprites_.fit(theme(), camera().cellSize());
    const std::vector<Prop> before =
        std::exchange(marks_, state().night && !sprites_.areDots() ? floorMarksOf(state(), routes_)
                                                                   : std::vector<Prop>());
    std::vector<Prop> differing;
    std::ranges::set_symmetric_difference(before, marks_, std::back_inserter(differing),
                                          isEarlierMark);
    QRegion changed;
    for (const Prop& mark : differing)
        changed += rectOf(mark.cell);
    return changed;
}

// A mark keeps to its cell, so only the middle of its sprite is drawn.
void FloorMarkLayer::draw(QPainter& painter, QRect exposed) {
    for (const Prop& mark : marks_)
        if (const QRect cell = rectOf(mark.cell); cell.intersects(exposed)) {
            const int margin = (sprites_.side() - cell.width()) / 2;
            painter.drawImage(cell.topLeft(), sprites_.spriteOf(mark.figure),
                              {{margin, margin}, cell.size()});
        }
}

} // namespace gridchase
