#include "core/night/rules.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/run.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

void splitOff(Wave& wave, int count, Piece kind, int holesOn) {
    wave.first().count -= count;
    wave.append({count, kind, wave.first().hole + holesOn});
}

// The twist of this board, and the difficulties of its tier.
QList<const Twist*> twistsOn(const Options& options, int choice) {
    QList<const Twist*> all{boardsFor(options)[choice].twist};
    for (const Twist& tier : tiers().first(options.tier))
        all.append(&tier);
    return all;
}

// Revision 1. A later one changes its numbers here by `Options::revision`, and keeps these.
RoundupRules baseRules(const BoardPlan& plan) {
    const int difficulty = plan.difficulty;
    return {.world = plan.world,
            .waves = plan.waves,
            .difficulty = difficulty,
            .speeds = {.cat = 80,
                       .rat = 31 + difficulty * 3 / 2 + difficulty * difficulty / 4,
                       .chaser = 24 + difficulty * 2},
            .livesPerWin = 0,
            .firstWaveTicks = 150,
            .breatherTicks = 70,
            .holdingStopsWaves = true,
            .startingPlanks = 16,
            .mostPlanks = 22,
            .dazesOncePerRat = true,
            .liftTicks = 70,
            .patienceTicks = 200};
}

} // namespace

std::span<const Twist> twists() {
    static constexpr std::array table{
        Twist{"calm", QT_TRANSLATE_NOOP("Text", "Calm"),
              QT_TRANSLATE_NOOP("Text", "Nothing is out of the ordinary.")},
        Twist{"rush", QT_TRANSLATE_NOOP("Text", "Rush hour"),
              QT_TRANSLATE_NOOP("Text", "The rats run faster."),
              [](RoundupRules& rules) { rules.speeds.rat += 7; }},
        Twist{"rot", QT_TRANSLATE_NOOP("Text", "Dry rot"),
              QT_TRANSLATE_NOOP("Text", "Fences and pens fall sooner."),
              [](RoundupRules& rules) {
                  rules.fenceTicks = 4 * ticksPerSecond;
                  rules.penTicks = 4 * ticksPerSecond;
              }},
        Twist{"shortage", QT_TRANSLATE_NOOP("Text", "Shortage"),
              QT_TRANSLATE_NOOP("Text", "Planks come back by themselves only slowly."),
              [](RoundupRules& rules) {
                  rules.ticksPerFreePlank *= 2;
                  rules.startingPlanks -= 4;
              }},
        Twist{"teeth", QT_TRANSLATE_NOOP("Text", "Sharp teeth"),
              QT_TRANSLATE_NOOP("Text", "Gnawers run with every second wave."), nullptr,
              [](Wave& wave, int number) {
                  if (number % 2 == 1)
                      splitOff(wave, 3, Piece::Gnawer, 0);
              }},
        Twist{"fronts", QT_TRANSLATE_NOOP("Text", "Two fronts"),
              QT_TRANSLATE_NOOP("Text", "Every second wave comes from two holes."), nullptr,
              [](Wave& wave, int number) {
                  if (number % 2 == 1)
                      splitOff(wave, wave.first().count / 2, Piece::Rat, 1);
              }},
        Twist{"swarm", QT_TRANSLATE_NOOP("Text", "Swarm"),
              QT_TRANSLATE_NOOP("Text", "Every wave has four more rats."), nullptr,
              [](Wave& wave, int /*number*/) { wave.first().count += 4; }},
        Twist{"nerves", QT_TRANSLATE_NOOP("Text", "Bad nerves"),
              QT_TRANSLATE_NOOP("Text", "The rats are wary, and keep well clear of you."), nullptr,
              [](Wave& wave, int /*number*/) { wave.first().kind = Piece::WaryRat; }},
        Twist{"patrol", QT_TRANSLATE_NOOP("Text", "Patrol"),
              QT_TRANSLATE_NOOP("Text", "One more chaser is about."), nullptr, nullptr, 1},
    };
    return table;
}

std::span<const Twist> tiers() {
    static constexpr std::array<Twist, highestTier> table{
        Twist{"dusk", QT_TRANSLATE_NOOP("Text", "Dusk"),
              QT_TRANSLATE_NOOP("Text", "The night as it begins.")},
        Twist{"quick", QT_TRANSLATE_NOOP("Text", "Quick paws"),
              QT_TRANSLATE_NOOP("Text", "All rats run faster."),
              [](RoundupRules& rules) { rules.speeds.rat += 3; }},
        Twist{"timber", QT_TRANSLATE_NOOP("Text", "Short timber"),
              QT_TRANSLATE_NOOP("Text", "You hold fewer planks."),
              [](RoundupRules& rules) {
                  rules.startingPlanks -= 3;
                  rules.mostPlanks -= 6;
                  rules.mostFreePlanks -= 2;
              }},
        Twist{"thieves", QT_TRANSLATE_NOOP("Text", "Light fingers"),
              QT_TRANSLATE_NOOP("Text", "Rats lift a wedge in less time."),
              [](RoundupRules& rules) { rules.liftTicks = 50; }},
        Twist{"hunt", QT_TRANSLATE_NOOP("Text", "The long hunt"),
              QT_TRANSLATE_NOOP("Text", "Every board has one more chaser."), nullptr, nullptr, 1},
    };
    return table;
}

RoundupRules nightRules(const Options& options, const NightState& night) {
    RoundupRules rules = baseRules(boardsFor(options)[night.choice]);
    for (const Twist* twist : twistsOn(options, night.choice))
        if (twist->adjust != nullptr)
            twist->adjust(rules);
    if (night.boss && night.boss->kind->adjust != nullptr)
        night.boss->kind->adjust(rules, stageOf(*night.boss));
    for (int* planks : {&rules.startingPlanks, &rules.mostPlanks, &rules.mostFreePlanks})
        *planks += night.run.plankRewards * planksPerReward;
    for (const HeldCharm& held : night.run.charms)
        if (held.charm->adjust != nullptr)
            held.charm->adjust(rules);
    return rules;
}

RoundupRules plainNightRules(const Options& options) {
    return nightRules(options, {});
}

StrategyList nightChasers(const Options& options, int choice) {
    constexpr int secondChaserFrom = 4;
    const BoardPlan plan = boardsFor(options)[choice];
    int count = plan.difficulty >= secondChaserFrom && plan.boss == nullptr ? 2 : 1;
    for (const Twist* twist : twistsOn(options, choice))
        count += twist->moreChasers;
    const std::array kinds{&sightStrategy, &pathStrategy, &axisStrategy, &ambushStrategy};
    StrategyList chasers;
    for (int index = 0; index < count; ++index)
        chasers.append(kinds[(plan.difficulty - 1 + index) % kinds.size()]);
    return chasers;
}

QList<Wave> nightWaves(const Options& options, int choice) {
    const BoardPlan plan = boardsFor(options)[choice];
    Random random = nightRandom(options, Draw::Waves, choice);
    QList<Wave> waves;
    int hole = 1;
    for (int number = 0; number < plan.waves; ++number) {
        hole += 1 + random.below(2);
        Wave wave{{6 + plan.difficulty / 2 + number / 3 + random.below(2), Piece::Rat, hole}};
        for (const Twist* twist : twistsOn(options, choice))
            if (twist->changeWave != nullptr)
                twist->changeWave(wave, number);
        waves.append(wave);
    }
    return waves;
}

} // namespace gridchase
