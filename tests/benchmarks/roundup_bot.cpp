#include "tests/benchmarks/roundup_bot.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/feast_sites.h"
#include "core/night/waves.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/real_time.h"
#include "core/solver/reference_cat.h"
#include "tests/benchmarks/tactics.h"

#include <span>

namespace gridchase::bench {

namespace {

constexpr int lateTicks = 200 / tickMs;
constexpr int lineTicks = 300 / tickMs;
constexpr int betweenLinesTicks = 300 / tickMs; // to bring the mouse to the next start
constexpr int secondThoughtTicks =
    80 / tickMs;              // after choosing to stand; it saves time in long runs
constexpr int nearCheese = 3; // cells
constexpr int slipsOneIn = 8; // ends of lines

// How many loose rats a trap would hold. The King counts for several.
int catchOf(const Trap& trap, const State& state) {
    const bool holdsKing = trap.area <= state.roundup->rules.mostKingPenCells.value_or(trap.area);
    const int usualWorth = state.night ? 8 : 4;
    const int kingsWorth = holdsKing ? usualWorth : 0;
    int worth = 0;
    for (const Rat& rat : state.rats)
        if (trap.holds[state.grid.indexOf(rat.cell)])
            worth += kindOf(rat.kind).isRoyal ? kingsWorth : 1;
    return worth;
}

struct Option {
    int rats = 0;
    QList<Cut> cuts; // that are not yet built
    const Trap* trap = nullptr;
};

// `then` has the rats as they will be when one line is built, and when two are.
Option bestTrap(const Traps& all, const State& now, std::span<const State> then,
                const std::function<bool(const Trap&)>& isAllowed) {
    std::vector<int> gaps; // of each cut
    for (const Cut& cut : all.cuts)
        gaps.push_back(static_cast<int>(
            std::ranges::count_if(cut.cells, [&](Cell cell) { return now.grid.isFloor(cell); })));

    Option best;
    int bestRating = 0;
    for (const Trap& trap : all.traps) {
        QVarLengthArray<int, 2> missing;
        int planks = 0;
        for (const int cut : trap.cuts)
            if (gaps[cut] > 0) {
                missing.append(cut);
                planks += gaps[cut];
            }
        if (missing.isEmpty() || planks > now.roundup->planks)
            continue;
        const int rats = catchOf(trap, then[missing.size() - 1]);
        // Room to spare forgives a misjudged moment, but at night it leaves a larger feast site.
        const int forRoom = now.night ? 60 - 4 * trap.area : trap.area;
        if (const int rating = 100 * rats - 8 * planks + forRoom;
            rats > 0 && rating > bestRating && isAllowed(trap)) {
            bestRating = rating;
            best = {rats, {}, &trap};
            for (const int cut : missing)
                best.cuts.append(all.cuts[cut]);
        }
    }
    return best;
}

} // namespace

QList<Command> RoundupBot::play(const State& state) {
    if (state.status == Status::Ready) {
        sightings_.clear();
        lines_.clear();
    }
    sightings_.push_back(state);
    if (std::ssize(sightings_) > lateTicks + 1)
        sightings_.pop_front();

    QList<Command> commands;
    if (state.status == Status::Ready)
        commands = clockStarter(state);
    if (state.cat.energy + state.speeds.cat >= stepEnergy && state.keys.taps.isEmpty() &&
        state.ticks >= standsUntil_) {
        if (const std::optional<Direction> step = chooseStep(state))
            commands.append(command::Tap{*step});
        else if (state.night)
            standsUntil_ = state.ticks + secondThoughtTicks;
    }
    if (style_ == Style::Calls && state.roundup->wavesBegun % 2 == 1 && callBonus(state))
        commands.append(command::CallWave{});
    if (state.ticks >= mouseBusyUntil_)
        if (const std::optional<command::Line> fence = useMouse(state))
            commands.append(*fence);
    return commands;
}

// The rats and chasers as it has last seen them, with its own cat and fences as they are.
State RoundupBot::belief(const State& state) const {
    State believed = sightings_.front();
    believed.grid = state.grid;
    believed.fences = state.fences;
    believed.roundup->pens = state.roundup->pens;
    believed.roundup->planks = state.roundup->planks;
    believed.roundup->avoided = state.roundup->avoided;
    believed.cat = state.cat;
    believed.random = random_; // it cannot know how the dice will fall
    return believed;
}

// As anyone would who has watched rats for a while.
void RoundupBot::imagine(State& state, int ticks) {
    Events events;
    for (; ticks > 0; --ticks) {
        ++state.ticks;
        tickWaves(state, events);

        tickRoundupRats(state, events, routes_);
        for (const HeldCharm& held : state.night ? state.night->run.charms : QList<HeldCharm>())
            if (held.charm->tick != nullptr && held.charm != &gateCharm)
                held.charm->tick(state, events);
    }
}

// What matters most of these: pens, treats, thieves, rats, and else the cheese.
QList<Cell> RoundupBot::goals(const State& believed) {
    const RoundupState& roundup = *believed.roundup;
    if (style_ == Style::Sits)
        return {believed.options.seed % 2 == 0 ? roundup.plates.first() : roundup.holes.first()};
    if (style_ == Style::Hides)
        return {believed.cat.home};
    if (style_ == Style::HoldsHostage && hasHostage(believed))
        return {believed.cat.home};
    QList<Cell> penned;
    QList<Cell> thieves;
    QList<Cell> loose;
    for (const Rat& rat : believed.rats)
        if (const Pen* pen = penAt(roundup, rat.cell))
            std::ranges::copy_if(pen->cells, std::back_inserter(penned),
                                 [&](Cell cell) { return axisDistance(cell, rat.cell) <= 1; });
        else if (!kindOf(rat.kind).isRoyal)
            (roundup.rats[rat.id].load > 0 ? thieves : loose).append(rat.cell);
    if (!penned.isEmpty())
        return penned;
    const bool isLate = roundup.wavesBegun + 2 >= roundup.waves.size();
    if (style_ == Style::Collects && roundup.bell && isLate && thieves.isEmpty())
        return {*roundup.bell};
    const auto isNear = [&](Cell cell) { return axisDistance(cell, believed.cat.cell) <= 5; };
    if (dodges() && std::ranges::any_of(roundup.catnip, isNear) && !believed.rats.isEmpty())
        return roundup.catnip;
    if (!thieves.isEmpty())
        return thieves;
    // One that pens leaves a file alone, so as not to scatter it.
    if (!loose.isEmpty() && (!pens() || loose.size() <= 2))
        return loose;
    return roundup.plates;
}

std::optional<Direction> RoundupBot::chooseStep(const State& state) {
    State believed = belief(state);
    const bool isWild = believed.roundup->catnipUntil - state.ticks > ticksPerSecond;
    const Dodger dodger(state, dodges() && !isWild ? believed.chasers : QList<Chaser>(), lateTicks);
    const QList<Cell> lane = dangerousLane(believed);
    imagine(believed, lateTicks);
    const auto isSafe = [&](Direction way) {
        return !lane.contains(state.cat.cell + way) &&
               state.grid.allowsWalk(state.cat.cell, way, Mover::Cat);
    };
    const std::optional<Direction> step = dodger.stepToward(goals(believed));
    if (lane.isEmpty() || (step && isSafe(*step)))
        return step;
    if (!lane.contains(state.cat.cell))
        return std::nullopt;
    const auto* aside = std::ranges::find_if(directions, isSafe);
    return aside != directions.end() ? *aside : believed.night->boss->facing;
}

bool RoundupBot::mayUse(const Trap& trap, const State& state, Haste haste) const {
    constexpr int nearHole = 3;
    const auto isByHole = [&](Cell cell) {
        return std::ranges::any_of(state.roundup->holes,
                                   [&](Cell hole) { return axisDistance(hole, cell) <= nearHole; });
    };
    const auto isInFirstTrap = [&](Cell cell) {
        return firstTrap_ == nullptr || firstTrap_->holds[state.grid.indexOf(cell)];
    };
    switch (style_) {
    case Style::PlugsHole: return std::ranges::any_of(trap.cells, isByHole);
    case Style::BoxesCheese: return trap.hasPlate;
    case Style::KeepsToCorridor:
        return 2 * std::ranges::count_if(trap.cells, isInFirstTrap) >= trap.area;
    default: break;
    }
    // At night a pen round a plate costs a wedge, and one on a feast site pays less.
    return !state.night || haste == Haste::RatsHaveCheese ||
           (!trap.hasPlate && (haste == Haste::RatsAreNear || !isStale(state, trap.cells)));
}

// It shuts the fullest trap, unless a little patience would fill one more.
QList<command::Line> RoundupBot::linesToPen(const State& state) {
    State future = belief(state);
    future.rats.removeIf(
        [&](const Rat& rat) { return penAt(*state.roundup, rat.cell) != nullptr; });
    if (future.rats.isEmpty())
        return {};
    const bool isUrgent = std::ranges::any_of(
        future.rats, [&](const Rat& rat) { return future.roundup->rats.at(rat.id).load > 0; });
    const int loose = static_cast<int>(future.rats.size() + future.roundup->queue.size());
    std::array<State, 3> then;
    imagine(future, lateTicks + lineTicks);
    for (State& moment : then) {
        moment = future;
        imagine(future, lineTicks + betweenLinesTicks);
    }
    const bool isNear = std::ranges::any_of(future.rats, [&](const Rat& rat) {
        return axisDistance(rat.cell, state.roundup->plates.first()) <= nearCheese;
    });
    Haste haste = isNear ? Haste::RatsAreNear : Haste::None;
    if (isUrgent)
        haste = Haste::RatsHaveCheese;
    const auto isAllowed = [&](const Trap& trap) { return mayUse(trap, state, haste); };
    Option now = bestTrap(traps_, state, std::span(then).first(2), isAllowed);
    const int enough = std::min(loose, isUrgent ? 3 : std::min(6, loose * 2 / 3));
    if (now.rats < std::max(1, enough) ||
        bestTrap(traps_, state, std::span(then).last(2), isAllowed).rats > now.rats)
        return {};
    firstTrap_ = firstTrap_ != nullptr ? firstTrap_ : now.trap;
    // The one ahead of the rats comes first.
    const auto gapTo = [&](const Cut& cut, const State& moment) {
        int sum = 0;
        for (const Rat& rat : moment.rats)
            sum += axisDistance(rat.cell, cut.cells[cut.cells.size() / 2]);
        return sum;
    };
    std::ranges::sort(now.cuts, {},
                      [&](const Cut& cut) { return gapTo(cut, then[1]) - gapTo(cut, then[0]); });
    QList<command::Line> lines;
    for (const Cut& cut : std::as_const(now.cuts))
        lines.append(cut.line);
    return lines;
}

// Whatever its habit, it fights the bosses properly, so that it is the habit that is measured.
QList<command::Line> RoundupBot::linesAtNight(const State& state) {
    const State seen = belief(state);
    QList<command::Line> againstBoss = linesAgainstBoss(seen, lateTicks + lineTicks);
    if (!dangerousLane(seen).isEmpty() && !againstBoss.isEmpty())
        return againstBoss;
    QList<command::Line> lines = pens() ? linesToPen(state) : QList<command::Line>();
    if (lines.isEmpty() && style_ == Style::PlugsHole)
        lines = linesToPlugHole(seen);
    if (lines.isEmpty() && style_ == Style::BoxesCheese)
        lines = linesToBoxCheese(seen);
    if (style_ == Style::HoldsHostage)
        lines = linesToHoldHostage(seen);
    const bool hasTime =
        std::ranges::none_of(seen.rats, [&](const Rat& rat) { return isLoose(seen, rat); });
    return lines.isEmpty() && hasTime ? againstBoss : lines;
}

QList<command::Line> RoundupBot::chooseLines(const State& state) {
    if (state.night)
        return linesAtNight(state);
    if (pens())
        return linesToPen(state);
    if (style_ == Style::Hides)
        return boxAround(state.grid, state.cat.cell, 1);
    const QList<Chaser>& chasers = sightings_.front().chasers;
    if (style_ != Style::Cages || chasers.isEmpty())
        return {};
    const Chaser nearest = std::ranges::min(chasers, {}, [&](const Chaser& chaser) {
        return squaredDistance(chaser.cell, state.cat.cell);
    });
    QList<command::Line> sides = boxAround(state.grid, nearest.cell, 2);
    std::ranges::sort(sides, {}, [&](command::Line side) {
        return squaredDistance(side.from + side.to, state.cat.cell * 2);
    });
    return sides.mid(0, 1);
}

// Begins a drag, or ends one.
std::optional<command::Line> RoundupBot::useMouse(const State& state) {
    if (lines_.isEmpty()) {
        lines_ = chooseLines(state);
        mouseBusyUntil_ = state.ticks + (lines_.isEmpty() ? lateTicks : lineTicks);
        return std::nullopt;
    }
    command::Line fence = lines_.takeFirst();
    mouseBusyUntil_ = state.ticks + betweenLinesTicks + (lines_.isEmpty() ? 0 : lineTicks);
    for (Cell* end : {&fence.from, &fence.to})
        if (random_.oneIn(slipsOneIn))
            if (const Cell slipped = *end + random_.pick(directions); state.grid.contains(slipped))
                *end = slipped;
    return fence;
}

void RoundupBot::varyFrom(const State& state, std::uint64_t seed) {
    random_ = {seed};
    mouseBusyUntil_ = std::max(mouseBusyUntil_, state.ticks + random_.below(lineTicks));
}

Events playTick(Game& game, RoundupBot& bot) {
    for (const Command& command : bot.play(game.state()))
        try {
            game.submit(command);
        } catch (const Error&) {
            continue; // a line with no planks or no room, as happens to people
        }
    return game.submit(input::Advance{tickMs}).events;
}

RoundupResult playRoundup(Game& game, RoundupBot& bot,
                          const std::function<void(const Events&)>& afterTick) {
    constexpr int patienceTicks = 240 * ticksPerSecond;
    int livesLost = 0;
    while (game.state().isInPlay() && game.state().ticks < patienceTicks) {
        const Events events = playTick(game, bot);
        livesLost +=
            static_cast<int>(std::ranges::count(events, Event::Kind::Caught, &Event::kind));
        if (afterTick)
            afterTick(events);
        if (game.state().status == Status::Caught)
            game.submit(input::Continue{});
    }
    return {game.state(), livesLost};
}

} // namespace gridchase::bench
