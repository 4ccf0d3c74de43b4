#include "tests/benchmarks/roundup_bot.h"

#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/real_time.h"
#include "core/solver/reference_cat.h"

#include <span>

namespace gridchase::bench {

namespace {

constexpr int lateTicks = 200 / tickMs;
constexpr int lineTicks = 300 / tickMs;
constexpr int betweenLinesTicks = 300 / tickMs; // to bring the mouse to the next start
constexpr int slipsOneIn = 8;                   // ends of lines

QList<command::Line> boxAround(const Grid& grid, Cell centre, int reach) {
    const auto corner = [&](int x, int y) {
        return Cell{std::clamp(centre.x + x * reach, 0, grid.width() - 1),
                    std::clamp(centre.y + y * reach, 0, grid.height() - 1)};
    };
    QList<command::Line> sides{{corner(-1, -1), corner(1, -1)},
                               {corner(1, -1), corner(1, 1)},
                               {corner(1, 1), corner(-1, 1)},
                               {corner(-1, 1), corner(-1, -1)}};
    sides.removeIf([&](command::Line side) {
        return std::ranges::none_of(line(side.from, side.to),
                                    [&](Cell cell) { return grid.isFloor(cell); });
    });
    return sides;
}

// How many loose rats a trap would hold. The King counts for several.
int catchOf(const Trap& trap, const State& state) {
    int worth = 0;
    for (const Rat& rat : state.rats)
        if (trap.holds[state.grid.indexOf(rat.cell)])
            worth += kindOf(rat.kind).isRoyal ? 4 : 1;
    return worth;
}

struct Option {
    int rats = 0;
    QList<Cut> cuts; // that are not yet built
};

// `then` has the rats as they will be when one line is built, and when two are.
Option bestTrap(const Traps& all, const State& now, std::span<const State> then) {
    Option best;
    int bestRating = 0;
    for (const Trap& trap : all.traps) {
        QVarLengthArray<int, 2> missing;
        int planks = 0;
        for (const int cut : trap.cuts)
            if (const auto gaps = std::ranges::count_if(
                    all.cuts[cut].cells, [&](Cell cell) { return now.grid.isFloor(cell); });
                gaps > 0) {
                missing.append(cut);
                planks += static_cast<int>(gaps);
            }
        if (missing.isEmpty() || planks > now.roundup->planks)
            continue;
        const int rats = catchOf(trap, then[missing.size() - 1]);
        // Room to spare forgives a misjudged moment.
        if (const int rating = 100 * rats - 8 * planks + trap.area;
            rats > 0 && rating > bestRating) {
            bestRating = rating;
            best = {rats, {}};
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
    if (state.cat.energy + state.speeds.cat >= stepEnergy && state.keys.taps.isEmpty())
        if (const std::optional<Direction> step = chooseStep(state))
            commands.append(command::Tap{*step});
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
    }
}

// What matters most of these: pens, treats, thieves, rats, and else the cheese.
QList<Cell> RoundupBot::goals(const State& believed) {
    const RoundupState& roundup = *believed.roundup;
    if (style_ == Style::Sits)
        return {believed.options.seed % 2 == 0 ? roundup.plates.first() : roundup.holes.first()};
    if (style_ == Style::Hides)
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
    imagine(believed, lateTicks);
    return dodger.stepToward(goals(believed));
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
    Option now = bestTrap(traps_, state, std::span(then).first(2));
    const int enough = std::min(loose, isUrgent ? 3 : std::min(6, loose * 2 / 3));
    if (now.rats < std::max(1, enough) ||
        bestTrap(traps_, state, std::span(then).last(2)).rats > now.rats)
        return {};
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

QList<command::Line> RoundupBot::chooseLines(const State& state) {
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

RoundupResult playRoundup(Game& game, RoundupBot& bot) {
    constexpr int patienceTicks = 240 * ticksPerSecond;
    int livesLost = 0;
    while (game.state().isInPlay() && game.state().ticks < patienceTicks) {
        livesLost += static_cast<int>(
            std::ranges::count(playTick(game, bot), Event::Kind::Caught, &Event::kind));
        if (game.state().status == Status::Caught)
            game.submit(input::Continue{});
    }
    return {game.state(), livesLost};
}

} // namespace gridchase::bench
