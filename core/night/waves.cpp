#include "core/night/waves.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/night/charm.h"
#include "core/night/feast_sites.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

// Fences shut it into an area that has no plate, and is no larger than a usual pen.
bool isPlugged(const State& state, Cell hole) {
    constexpr qsizetype mostCells = RoundupRules{}.mostPenCells;
    QList<Cell> area{hole};
    for (qsizetype next = 0; next < area.size(); ++next) {
        if (area.size() > mostCells || state.roundup->plates.contains(area[next]))
            return false;
        for (const Direction way : directions)
            if (const Cell cell = area[next] + way;
                state.grid.allowsWalk(area[next], way, Mover::Rat) && !area.contains(cell))
                area.append(cell);
    }
    return true;
}

} // namespace

void divertWaves(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    QList<bool> arePlugged;
    QList<qsizetype> frights; // the cells of feast sites on each hole's route
    RouteCache routes;
    State unfenced = state;
    unfenced.grid = withoutLowFences(state);
    for (const Cell hole : std::as_const(roundup.holes)) {
        arePlugged.append(isPlugged(state, hole));
        frights.append(
            std::ranges::count_if(routeFrom(unfenced, hole, Piece::Rat, routes),
                                  [&](Cell cell) { return isOnFeastSite(state, cell); }));
    }
    // This hole if it is as good as any, and otherwise the best that follows it.
    const auto bestFrom = [&](qsizetype first) {
        constexpr int sameWithin = 3; // cells
        const auto drawbacks = [&](qsizetype index) {
            return std::pair(arePlugged[index], frights[index] / sameWithin);
        };
        qsizetype best = first;
        for (qsizetype ahead = 1; ahead < frights.size(); ++ahead)
            if (const qsizetype index = (first + ahead) % frights.size();
                drawbacks(index) < drawbacks(best))
                best = index;
        return static_cast<int>(best);
    };

    std::optional<Cell> divertedTo;
    // A line that is on its way out is not split for a feast, but only for a plug.
    for (QueuedRat& queued : roundup.queue)
        if (const qsizetype index = roundup.holes.indexOf(queued.hole);
            arePlugged[index] && arePlugged.contains(false))
            divertedTo = queued.hole = roundup.holes[bestFrom(index)];
    if (divertedTo && roundup.wavesBegun > 0) {
        roundup.waves[roundup.wavesBegun - 1].first().hole =
            static_cast<int>(roundup.holes.indexOf(*divertedTo)) + 1;
        events.push_back({Event::Kind::WaveDiverted, *divertedTo});
    }
    if (roundup.wavesBegun < roundup.waves.size())
        for (RatGroup& group : roundup.waves[roundup.wavesBegun])
            group.hole = bestFrom(group.hole - 1) + 1;
}

void eatFromPlate(State& state, const Pen& pen, Events& events) {
    RoundupState& roundup = *state.roundup;
    for (const Cell plate : std::as_const(roundup.plates))
        if (pen.cells.contains(plate) && roundup.cheese.removeOne(plate)) {
            events.push_back({Event::Kind::CheeseLost, plate, 0, 1});
            return;
        }
}

std::optional<int> callBonus(const State& state) {
    constexpr int pointsPerSecond = 100;
    const RoundupState& roundup = *state.roundup;
    if (!state.isInPlay() || roundup.wavesBegun == 0 ||
        roundup.wavesBegun == roundup.waves.size() || !roundup.queue.isEmpty())
        return std::nullopt;
    return std::max(0, roundup.nextWaveAt - state.ticks) / ticksPerSecond * pointsPerSecond;
}

void callWave(State& state, Events& events) {
    requireInPlay(state);
    RoundupState& roundup = *state.roundup;
    const std::optional<int> bonus = callBonus(state);
    if (!bonus)
        throw Error(roundup.wavesBegun == roundup.waves.size()
                        ? Text::tr("This is the last wave")
                        : Text::tr("Wait until this wave is out of its hole"));
    const int hole = roundup.waves[roundup.wavesBegun - 1].first().hole;
    Wave& called = roundup.waves[roundup.wavesBegun];
    const int planned = called.first().hole;
    for (RatGroup& group : called)
        group.hole = group.hole == planned ? hole : group.hole;
    roundup.nextWaveAt = state.ticks;
    state.status = Status::Playing;
    events.push_back({Event::Kind::WaveCalled, roundup.holes[hole - 1], earn(state, *bonus)});
    tickWaves(state, events);
}

QList<QList<Cell>> routesUnderWay(const State& state, RouteCache& routes) {
    constexpr int mostRoutes = 3;
    constexpr int lineGap = 3; // cells between two rats of one line
    QList<QList<Cell>> found;
    std::optional<Cell> ahead;
    for (const Rat& rat : state.rats) {
        if (found.size() == mostRoutes)
            break;
        if (!isLoose(state, rat))
            continue;
        const auto isKnown = [&](const QList<Cell>& route) {
            return axisDistance(route.first(), rat.cell) <= lineGap;
        };
        const bool follows = ahead && axisDistance(*ahead, rat.cell) <= lineGap;
        if (!follows && std::ranges::none_of(found, isKnown))
            found.append(routeOf(state, rat, routes));
        ahead = rat.cell;
    }
    return found;
}

} // namespace gridchase
