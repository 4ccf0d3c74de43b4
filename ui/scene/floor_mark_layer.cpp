#include "ui/scene/floor_mark_layer.h"

#include "core/night/waves.h"
#include "core/roundup/pens.h"
#include "ui/art/tile_spec.h"
#include "ui/art/wall_plan.h"
#include "ui/scene/boss_poses.h"

#include <map>

namespace gridchase {
namespace {

using FloorMarks = std::map<Cell, Figure>;

void markTracksUnderWay(FloorMarks& marks, const State& state, RouteCache& routes) {
    for (const QList<Cell>& route : routesUnderWay(state, routes))
        for (int step = 1; step + 1 < route.size(); ++step)
            marks.insert(
                {route[step],
                 {Figure::Kind::Track, route[step + 1] - route[step], Figure::faintTrack}});
    for (const Prop& track : comingTracks(state, routes))
        marks.erase(track.cell);
}

// A site shows once its pen has fallen.
void markFeastSites(FloorMarks& marks, const RoundupState& roundup) {
    constexpr int leftOverChoices = 9; // of which three are something
    for (const Cell cell : roundup.avoided) {
        if (penAt(roundup, cell) != nullptr)
            continue;
        Figure site{.kind = Figure::Kind::FeastSite};
        if (const int choice = scatterOf(cell, leftOverChoices); choice <= 3)
            site.pose = static_cast<std::uint8_t>(choice);
        for (const Direction way : directions)
            if (std::binary_search(roundup.avoided.begin(), roundup.avoided.end(), cell + way))
                site.links |= maskOfNeighbour(offset(way));
        marks[cell] = site;
    }
}

std::vector<Prop> floorMarksOf(const State& state, RouteCache& routes) {
    FloorMarks marks;
    if (state.isInPlay())
        markTracksUnderWay(marks, state, routes);
    markFeastSites(marks, *state.roundup);
    for (const Cell cell : weakCellsOf(state))
        marks[cell] = {Figure::Kind::CutMark};
    std::vector<Prop> props;
    props.reserve(marks.size());
    for (const auto& [cell, figure] : marks)
        props.push_back({figure, cell});
    return props;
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
    std::ranges::set_symmetric_difference(
        before, marks_, std::back_inserter(differing), [](const Prop& a, const Prop& b) {
            return a.cell == b.cell ? a.figure.key() < b.figure.key() : a.cell < b.cell;
        });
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
