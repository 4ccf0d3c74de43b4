#include "core/roundup/rats.h"

#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/rules/pace.h"
#include "core/rules/rats.h"

#include <map>

namespace gridchase {

namespace {

int stepsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// None for a rat that goes round a fence when it can.
std::optional<Bite> biteOf(const State& state, const Rat& rat) {
    const RoundupRules& rules = state.roundup->rules;
    if (kindOf(rat.kind).gnaws)
        return rules.gnawerBite;
    return kindOf(rat.kind).isRoyal ? rules.kingBite : std::nullopt;
}

// What the rats know of the board.
class RatRoutes {
public:
    RatRoutes(const State& state, RouteCache& routes) : state_(state), routes_(routes) {}

    bool isHomeward(const Rat& rat) {
        return extrasOf(rat).load > 0 || hasLostPatience(rat) ||
               !routes_.flowTo(ground(), state_.roundup->cheese).stepsFrom(rat.cell);
    }

    // A gangway can lead to where none leads back.
    bool isStranded(const Rat& rat) {
        return !routes_.flowTo(ground(), state_.roundup->holes).stepsFrom(rat.cell);
    }

    // A rat learns of fences only by running into one. If it saw them from afar, it would never
    // run into a trap. Its way leads into a fence if it gnaws, or if there is no way round.
    std::optional<Direction> wayOf(const Rat& rat, bool& hasMetFence) {
        const QList<Cell>& goals = goalsOf(rat);
        const auto direct = flowFor(rat).wayFrom(rat.cell, rat.facing);
        if (direct && !biteOf(state_, rat) && state_.grid.at(rat.cell + *direct) == Tile::LowFence)
            hasMetFence = true;
        const auto round = hasMetFence && !biteOf(state_, rat)
                               ? routes_.flowTo(state_.grid, goals).wayFrom(rat.cell, rat.facing)
                               : std::nullopt;
        return round ? round : direct;
    }

    // The best step that brings it no nearer to the cat.
    std::optional<Direction> dodgeOf(const Rat& rat) {
        const Flow& flow = flowFor(rat);
        const Cell cat = state_.cat.cell;
        std::optional<Direction> best;
        for (const Direction way : directions) {
            const Cell next = rat.cell + way;
            if (state_.grid.allowsWalk(rat.cell, way, Mover::Rat) && flow.stepsFrom(next) &&
                stepsBetween(next, cat) > stepsBetween(rat.cell, cat) &&
                (!best || flow.stepsFrom(next) < flow.stepsFrom(rat.cell + *best)))
                best = way;
        }
        return best;
    }

private:
    // The rat that routeFrom imagines has no id, and carries nothing.
    RoundupRat extrasOf(const Rat& rat) const { return state_.roundup->rats.value(rat.id); }

    bool hasLostPatience(const Rat& rat) const {
        return extrasOf(rat).waitedAtCheese * stepEnergy >
               state_.roundup->rules.patienceTicks * state_.speeds.rat;
    }

    // These two are made when first needed, since in most ticks no rat steps.
    const Grid& ground() { return ground_ ? *ground_ : ground_.emplace(withoutLowFences(state_)); }
    const Grid& detours() {
        return detours_ ? *detours_
                        : detours_.emplace(withoutCells(ground(), state_.roundup->avoided));
    }

    // Round the cells that the rats avoid, if there is such a way from where it is.
    const Flow& flowFor(const Rat& rat) {
        const QList<Cell>& goals = goalsOf(rat);
        if (!state_.roundup->avoided.isEmpty())
            if (const Flow& flow = routes_.flowTo(detours(), goals); flow.stepsFrom(rat.cell))
                return flow;
        return routes_.flowTo(ground(), goals);
    }

    const QList<Cell>& goalsOf(const Rat& rat) {
        return isHomeward(rat) ? state_.roundup->holes : state_.roundup->cheese;
    }

    const State& state_;
    std::optional<Grid> ground_;
    std::optional<Grid> detours_;
    RouteCache& routes_;
};

bool shiesAway(State& state, const Rat& rat, Direction way) {
    const int gap = stepsBetween(rat.cell + way, state.cat.cell);
    const PieceKind& kind = kindOf(rat.kind);
    return !kind.isRoyal && gap < stepsBetween(rat.cell, state.cat.cell) &&
           gap < (kind.isWary ? alarmRange + 1 : state.roundup->rules.dodgeRange) &&
           !state.random.oneIn(state.roundup->rules.forgetsToDodgeOneIn);
}

// Those that wait at a fence jostle, so that a crowd looks like one.
std::optional<Direction> gnawOrJostle(State& state, const Rat& rat, Direction way, Events& events) {
    if (const std::optional<Bite> bite = biteOf(state, rat); bite || state.random.oneIn(2)) {
        gnaw(state, rat.cell + way, bite.value_or(state.roundup->rules.crowdBite), events);
        return std::nullopt;
    }
    const Direction aside = state.random.pick(directions);
    return state.grid.allowsWalk(rat.cell, aside, Mover::Rat) ? std::optional(aside) : std::nullopt;
}

// Where lifting takes time. True if the rat spends this step on a wedge, or on waiting its turn.
bool staysAtCheese(State& state, const Rat& rat, Events& events) {
    RoundupState& roundup = *state.roundup;
    if (!roundup.cheese.contains(rat.cell))
        return false;
    if (state.ticks < roundup.plateBusyUntil) {
        ++roundup.rats[rat.id].waitedAtCheese;
        return true;
    }
    pickUpCheese(state, rat, events);
    roundup.rats[rat.id].standsUntil = roundup.plateBusyUntil =
        state.ticks + roundup.rules.liftTicks;
    return true;
}

void stepRat(State& state, Rat& rat, RatRoutes& ways, Events& events) {
    if (state.roundup->rules.liftTicks == 0)
        pickUpCheese(state, rat, events);
    else if (!ways.isHomeward(rat) && staysAtCheese(state, rat, events))
        return;
    std::optional<Direction> way = ways.wayOf(rat, state.roundup->rats[rat.id].hasMetFence);
    if (way && penAt(*state.roundup, rat.cell) == nullptr && shiesAway(state, rat, *way))
        way = ways.dodgeOf(rat).value_or(*way);
    rat.facing = way.value_or(rat.facing);
    if (way && state.grid.at(rat.cell + *way) == Tile::LowFence)
        way = gnawOrJostle(state, rat, *way, events);
    if (!way)
        return;
    rat.facing = *way;
    rat.stepTo(rat.cell + *way);
}

bool isQuiet(const State& state) {
    return state.rats.isEmpty() && state.roundup->queue.isEmpty();
}

void beginWave(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    std::map<int, QList<Piece>> lines; // by hole
    for (const RatGroup& group : roundup.waves.at(roundup.wavesBegun++))
        lines[group.hole] += QList<Piece>(group.count, group.kind);
    for (const auto& [number, line] : lines) {
        const Cell hole = roundup.holes.at(number - 1);
        const int count = static_cast<int>(line.size());
        // Four rats to three cells, so that a whole line of them fits into a pen.
        const int ticks =
            std::min(roundup.rules.longestLineTicks, count * stepEnergy * 3 / 4 / state.speeds.rat);
        for (int index = 0; index < count; ++index)
            roundup.queue.append({hole, line[index], state.ticks + index * ticks / count});
        events.push_back({Event::Kind::WaveBegan, hole});
    }
    roundup.nextWaveAt = state.ticks + roundup.rules.waveTicks;
}

void letOutQueuedRats(State& state) {
    RoundupState& roundup = *state.roundup;
    // With every wedge being carried they would turn back at once, and the wave would be spent.
    if (roundup.cheese.isEmpty()) {
        for (QueuedRat& queued : roundup.queue)
            ++queued.leavesAt;
        if (roundup.rules.holdingStopsWaves)
            ++roundup.nextWaveAt;
        return;
    }
    const auto isDue = [&](const QueuedRat& queued) { return queued.leavesAt <= state.ticks; };
    for (const QueuedRat& queued : std::as_const(roundup.queue))
        if (isDue(queued))
            addRat(state, queued.kind, queued.hole);
    roundup.queue.removeIf(isDue);
}

} // namespace

Rat& addRat(State& state, Piece kind, Cell cell) {
    Rat& rat = state.rats.emplace_back();
    rat.id = static_cast<int>(state.roundup->rats.size());
    state.roundup->rats.emplace_back();
    rat.kind = kind;
    rat.standAt(cell);
    rat.energy = stepEnergy; // so that it is seen to come out, and not to stand there
    return rat;
}

bool cowers(const State& state, const Rat& rat) {
    const bool isOnGround = state.grid.isFloor(rat.cell) || isMud(state.grid.at(rat.cell));
    if (kindOf(rat.kind).gnaws || isDesperate(state, rat) || !isOnGround)
        return false;
    const Pen* pen = penAt(*state.roundup, rat.cell);
    return pen != nullptr && canHold(state, *pen, rat);
}

void tickRoundupRats(State& state, Events& events, RouteCache& routes) {
    RatRoutes ways(state, routes);
    QList<int> gone; // ids, in order
    bool fedTheCat = false;
    for (Rat& rat : state.rats) {
        if (!beginsStep(state, rat) || state.ticks < state.roundup->rats.at(rat.id).standsUntil)
            continue;
        if (state.roundup->holes.contains(rat.cell) && ways.isHomeward(rat)) {
            gone.append(rat.id);
            if (const int load = state.roundup->rats[rat.id].load; load > 0)
                events.push_back({Event::Kind::CheeseLost, rat.cell, 0, load});
        } else if (ways.isStranded(rat)) {
            dropCheese(state, rat);
            gone.append(rat.id);
        } else if (cowers(state, rat)) {
            dropCheese(state, rat);
            ++state.roundup->rats[rat.id].cowered;
        } else {
            stepRat(state, rat, ways, events);
            fedTheCat = fedTheCat || (rat.cell == state.cat.cell && rat.from == state.cat.mouth());
        }
    }
    for (const int id : std::as_const(gone))
        state.roundup->rats[id] = {};
    state.rats.removeIf([&](const Rat& rat) { return std::ranges::binary_search(gone, rat.id); });
    if (fedTheCat)
        eatLooseRat(state, events);
}

QList<Cell> routeFrom(const State& state, Cell hole, Piece kind, RouteCache& routes) {
    Rat rat;
    rat.standAt(hole);
    rat.id = -1;
    rat.kind = kind;
    return routeOf(state, rat, routes);
}

QList<Cell> routeOf(const State& state, Rat rat, RouteCache& routes) {
    RatRoutes ways(state, routes);
    bool hasMetFence = state.roundup->rats.value(rat.id).hasMetFence;
    QList<Cell> cells{rat.cell};
    while (const std::optional<Direction> way = ways.wayOf(rat, hasMetFence)) {
        if (state.grid.at(rat.cell + *way) == Tile::LowFence)
            break;
        rat.facing = *way;
        rat.stepTo(rat.cell + *way);
        cells.append(rat.cell);
    }
    return cells;
}

const Wave* comingWave(const State& state) {
    const RoundupState& roundup = *state.roundup;
    const bool isDue =
        roundup.wavesBegun == 0 || roundup.nextWaveAt - state.ticks <= roundup.rules.warningTicks;
    return isDue && roundup.wavesBegun < roundup.waves.size() ? &roundup.waves[roundup.wavesBegun]
                                                              : nullptr;
}

bool wavesAreOver(const State& state) {
    return state.roundup->wavesBegun == state.roundup->waves.size() && isQuiet(state);
}

void tickWaves(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    if (isQuiet(state)) {
        tidyCheese(state, QList(roundup.cheese), events);
        roundup.nextWaveAt =
            std::min(roundup.nextWaveAt, state.ticks + roundup.rules.breatherTicks);
    }
    if (roundup.wavesBegun < roundup.waves.size() && state.ticks >= roundup.nextWaveAt)
        beginWave(state, events);
    letOutQueuedRats(state);
}

} // namespace gridchase
