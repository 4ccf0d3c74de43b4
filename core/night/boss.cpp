#include "core/night/boss.h"

#include "core/night/rules.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"

namespace gridchase {

int stageOf(const Boss& boss) {
    return static_cast<int>(std::min(boss.hits, boss.kind->hits - 1) *
                            std::ssize(boss.kind->stages) / boss.kind->hits);
}

void tickBoss(State& state, Events& events) {
    constexpr int entersWithWave = 2;
    Boss& boss = *state.night->boss;
    const RoundupState& roundup = *state.roundup;
    if (boss.phase == Boss::Phase::Away &&
        roundup.wavesBegun >= std::min<qsizetype>(entersWithWave, roundup.waves.size())) {
        boss.standAt(std::ranges::max(
            roundup.holes, {}, [&](Cell hole) { return squaredDistance(hole, state.cat.cell); }));
        enterPhase(state, boss, Boss::Phase::Entering, entranceTicks);
        events.push_back({Event::Kind::BossEntered, boss.cell});
    }
    const bool isWaiting =
        boss.phase == Boss::Phase::Entering || boss.phase == Boss::Phase::Stunned;
    if (isWaiting && state.ticks >= boss.until)
        boss.phase = Boss::Phase::Roaming;
    else if (!isWaiting && isOnBoard(boss))
        boss.kind->tick(state, boss, events);
}

void enterPhase(const State& state, Boss& boss, Boss::Phase phase, int ticks) {
    boss.phase = phase;
    boss.until = state.ticks + ticks;
    boss.standAt(boss.cell);
    boss.energy = 0;
}

bool bossBeginsStep(Boss& boss, int speed) {
    boss.energy += speed;
    if (boss.energy < stepEnergy)
        return false;
    boss.energy -= stepEnergy;
    boss.from = boss.cell;
    return true;
}

bool smashPlank(State& state, Cell cell, Events& events) {
    if (state.grid.at(cell) != Tile::LowFence)
        return false;
    gnaw(state, cell, Bite{}, events);
    return true;
}

void hitBoss(State& state, Boss& boss, Cell cell, int stunTicks, Events& events) {
    constexpr int hitPoints = 2000;
    constexpr int planksPerHit = 4;
    const bool isBeaten = ++boss.hits == boss.kind->hits;
    enterPhase(state, boss, isBeaten ? Boss::Phase::Beaten : Boss::Phase::Stunned, stunTicks);
    state.roundup->rules = nightRules(state.options, *state.night);
    givePlanks(state, planksPerHit);
    events.push_back({isBeaten ? Event::Kind::BossBeaten : Event::Kind::BossHit, cell,
                      earn(state, hitPoints), boss.hits});
}

} // namespace gridchase
