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

// The first group from each hole of the wave that is about to set out.
Wave stirringGroups(const State& state) {
    const Wave* coming = state.isInPlay() ? comingWave(state) : nullptr;
    Wave groups;
    for (const RatGroup& group : coming != nullptr ? *coming : Wave())
        if (std::ranges::count(groups, group.hole, &RatGroup::hole) == 0)
            groups.append(group);
    return groups;
}

void addRoundupProps(std::vector<Prop>& props, const State& state, RouteCache& routes) {
    const RoundupState& roundup = *state.roundup;
    std::ranges::copy(comingTracks(state, routes), std::back_inserter(props));
    QList<Cell> stirring;
    for (const RatGroup& group : stirringGroups(state))
        stirring.append(roundup.holes[group.hole - 1]);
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

std::vector<Prop> comingTracks(const State& state, RouteCache& routes) {
    const std::uint8_t pose = state.night ? Figure::boldTrack : 0;
    std::vector<Prop> tracks;
    for (const RatGroup& group : stirringGroups(state)) {
        const QList<Cell> route =
            routeFrom(state, state.roundup->holes[group.hole - 1], group.kind, routes);
        for (int step = 1; step + 1 < route.size(); ++step)
            tracks.push_back({{Kind::Track, route[step + 1] - route[step], pose}, route[step]});
    }
    return tracks;
}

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
    if (state.night && state.night->decoy)
        props.push_back({{Kind::Decoy}, *state.night->decoy});
    if (state.night && state.night->post)
        props.push_back({{Kind::IronPost}, *state.night->post});
    return props;
}

} // namespace gridchase
