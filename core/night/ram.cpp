#include "core/grid/walk.h"
#include "core/night/boss.h"
#include "core/roundup/fences.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

constexpr int ramWalkingSpeed = 34;
constexpr int ramChargingSpeed = 140;
constexpr int ramSight = 9; // cells
constexpr int knockedOutTicks = 4 * ticksPerSecond;

constexpr std::array ramStages{QT_TRANSLATE_NOOP(
    "Text", "When the Ram takes aim, step aside and build a fence across its lane.")};

// It never aims through a fence, so only one that is built after that can stop it.
void walkOrAim(State& state, Boss& ram, Events& events) {
    constexpr int firstAimTicks = 170;
    constexpr int quickerPerHit = 15;
    for (const Direction way : directions) {
        Boss turned = ram;
        turned.facing = way;
        const QList<Cell> lane = laneOf(state.grid, turned);
        if (lane.mid(0, ramSight).contains(state.cat.cell) &&
            state.grid.at(lane.last() + way) != Tile::LowFence) {
            ram.facing = way;
            enterPhase(state, ram, Boss::Phase::Aiming, firstAimTicks - ram.hits * quickerPerHit);
            events.push_back({Event::Kind::BossAimed, ram.cell});
            return;
        }
    }
    // From under the cat it backs off, to take a run.
    QList<Cell> goals = ram.cell != state.cat.cell ? QList{state.cat.cell}
                                                   : state.roundup->holes + state.roundup->plates;
    goals.removeAll(ram.cell);
    const auto way = Flow(withoutLowFences(state), goals).wayFrom(ram.cell, ram.facing);
    ram.facing = way.value_or(ram.facing);
    if (way && !smashPlank(state, ram.cell + *way, events))
        ram.stepTo(ram.cell + *way);
}

void charge(State& state, Boss& ram, Events& events) {
    const Cell next = ram.cell + ram.facing;
    if (smashPlank(state, next, events))
        hitBoss(state, ram, ram.cell, knockedOutTicks, events);
    else if (state.grid.allowsWalk(ram.cell, ram.facing, Mover::Rat))
        ram.stepTo(next);
    else
        enterPhase(state, ram, Boss::Phase::Stunned, ticksPerSecond);
}

void tickRam(State& state, Boss& ram, Events& events) {
    if (ram.phase == Boss::Phase::Roaming && bossBeginsStep(ram, ramWalkingSpeed))
        walkOrAim(state, ram, events);
    else if (ram.phase == Boss::Phase::Aiming && state.ticks >= ram.until)
        ram.phase = Boss::Phase::Charging;
    else if (ram.phase == Boss::Phase::Charging && bossBeginsStep(ram, ramChargingSpeed))
        charge(state, ram, events);

    if (ram.phase == Boss::Phase::Charging && ram.cell == state.cat.cell) {
        enterPhase(state, ram, Boss::Phase::Stunned, knockedOutTicks);
        state.roundup->wearsBell = false;
        loseLife(state, events);
    }
}

} // namespace

bool wasRunDown(const State& state) {
    const std::optional<Boss>& boss = state.night->boss;
    return (state.status == Status::Caught || state.status == Status::Over) && boss &&
           boss->kind == &ramBoss && boss->cell == state.cat.cell &&
           boss->until == state.ticks + knockedOutTicks;
}

QList<Cell> laneOf(const Grid& grid, const Boss& ram) {
    QList<Cell> lane;
    for (Cell cell = ram.cell; grid.allowsWalk(cell, ram.facing, Mover::Rat);
         cell = cell + ram.facing)
        lane.append(cell + ram.facing);
    return lane;
}

const BossKind ramBoss{.name = "ram",
                       .title = QT_TRANSLATE_NOOP("Text", "The Ram"),
                       .hits = 4,
                       .stages = ramStages,
                       .tick = tickRam};

} // namespace gridchase
