#include "ui/scene/props.h"

#include "core/roundup/rats.h"
#include "core/rules/fences.h"
#include "ui/art/tile_spec.h"

#include <bit>

namespace gridchase {

namespace {

using Kind = Figure::Kind;

Figure posed(Kind kind, qsizetype pose) {
    return {.kind = kind, .pose = static_cast<std::uint8_t>(pose)};
}

void addTracks(std::vector<Prop>& props, const QList<Cell>& route) {
    for (int step = 1; step + 1 < route.size(); ++step)
        props.push_back({{Kind::Track, route[step + 1] - route[step]}, route[step]});
}

void addRoundupProps(std::vector<Prop>& props, const State& state, RouteCache& routes) {
    const RoundupState& roundup = *state.roundup;
    const Wave* coming = state.isInPlay() ? comingWave(state) : nullptr;
    QList<Cell> stirring;
    for (const RatGroup& group : coming != nullptr ? *coming : Wave())
        if (const Cell hole = roundup.holes[group.hole - 1]; !stirring.contains(hole)) {
            stirring.append(hole);
            addTracks(props, routeFrom(state, hole, group.kind, routes));
        }
    for (const Cell hole : roundup.holes)
        props.push_back({posed(Kind::Hole, stirring.count(hole)), hole});
    for (const Cell plate : roundup.plates)
        props.push_back({{Kind::Plate}, plate});
    for (qsizetype index = 0; index < roundup.cheese.size();) {
        const Cell cell = roundup.cheese[index];
        const qsizetype wedges = roundup.cheese.count(cell);
        props.push_back(
            {posed(Kind::Cheese, std::min<qsizetype>(wedges, Figure::wedgesInWheel)), cell});
        index += wedges;
    }
    for (const Cell catnip : roundup.catnip)
        props.push_back({{Kind::Catnip}, catnip});
    if (roundup.bell)
        props.push_back({{Kind::Bell}, *roundup.bell});
}

} // namespace

Figure plankFigure(const Grid& grid, Cell cell) {
    const auto hasFence = [&](Cell step) { return isFence(grid.at(cell + step)); };
    unsigned links = 0;
    for (const Cell step : neighbourOffsets)
        if (hasFence(step) &&
            !(isDiagonal(step) && (hasFence({step.x, 0}) || hasFence({0, step.y}))))
            links |= maskOfNeighbour(step);
    // An end runs on to the wall, so that a shut lane looks shut.
    const unsigned toFences = links;
    for (const Direction way : directions) {
        const bool endsHere =
            std::popcount(toFences) <= 1 && std::ranges::none_of(directions, [&](Direction other) {
                return other != opposite(way) && hasFence(offset(other));
            });
        if (endsHere && !grid.admits(cell + way, Mover::Rat) && !hasFence(offset(way)))
            links |= maskOfNeighbour(offset(way));
    }
    return {.kind = Kind::Plank, .links = static_cast<std::uint8_t>(links)};
}

std::vector<Prop> propsOf(const State& state, RouteCache& routes) {
    std::vector<Prop> props;
    if (state.exit)
        props.push_back({posed(Kind::Exit, state.fish.isEmpty() || !state.mode().isGame() ? 0 : 1),
                         *state.exit});
    if (state.roundup)
        addRoundupProps(props, state, routes);

    QList<Plank> planks = state.fences;
    std::ranges::sort(planks, std::less{}, &Plank::cell);
    for (const Plank& plank : std::as_const(planks)) {
        const int left = std::clamp(plank.crumblesAt - state.ticks, 1, fenceTicks);
        Figure figure = plankFigure(state.grid, plank.cell);
        figure.pose =
            static_cast<std::uint8_t>((fenceTicks - left) * Figure::plankAges / fenceTicks);
        props.push_back({figure, plank.cell});
    }
    return props;
}

} // namespace gridchase
