#include "ui/scene/boss_poses.h"

#include "core/night/boss.h"

#include <cmath>

namespace gridchase {
namespace {

using BossPhase = Boss::Phase;

// A boss's feet are in its cell, and the rest of it towers over that.
double liftOf(const Figure& figure) {
    return (swellOf(figure) - 1) * 0.36;
}

Posed standing(const Figure& figure, QPointF place, double hop = 0) {
    return {figure, place, liftOf(figure) + hop};
}

// Its energy says how far it has come. The speed only fills in between two ticks.
double glideOfBoss(const Scenery& scenery, const Actor& boss, BossPhase phase) {
    return scenery.glide(boss, phase == BossPhase::Charging ? 140 : 30, Stage::atRest);
}

Figure::Kind figureKindOfBoss(const Boss& boss) {
    if (boss.kind == &ramBoss)
        return Figure::Kind::Ram;
    return boss.kind == &congaBoss ? Figure::Kind::Conga : Figure::Kind::GreatKing;
}

// The hole shakes, the boss grows out of it, and then it jumps and roars.
std::vector<Posed> poseEntrance(const Scenery& scenery, const Boss& boss) {
    constexpr double growsFrom = 0.3;
    constexpr double roarsFrom = 0.6;
    const double progress = scenery.look.reducedMotion
                                ? 1
                                : 1 - 1.0 * (boss.until - scenery.state().ticks) / entranceTicks;
    const QPointF place = placeOf(boss.cell);
    const double shake = progress < roarsFrom ? flicker(scenery, 4) * 0.14 - 0.07 : 0;
    std::vector<Posed> parts{{{Figure::Kind::BurstHole}, place + QPointF(shake, 0)}};
    if (progress < growsFrom)
        return parts;
    Figure figure{figureKindOfBoss(boss), {0, 1}};
    double hop = 0;
    if (progress < roarsFrom) {
        figure.shrink = static_cast<std::uint8_t>(
            std::ceil((Figure::sizeSteps - 3) * (roarsFrom - progress) / (roarsFrom - growsFrom)));
    } else {
        figure.mood = Figure::Mood::Furious;
        const double jump = std::min(1.0, (progress - roarsFrom) / 0.18);
        hop = 2.6 * jump * (1 - jump);
    }
    parts.push_back(standing(figure, place, hop));
    return parts;
}

void addStars(std::vector<Posed>& parts, const Scenery& scenery, double height) {
    const Posed boss = parts.back();
    if (boss.figure.isDazed)
        parts.push_back({{.kind = Figure::Kind::Daze, .pose = flicker(scenery, 20)},
                         boss.place,
                         boss.lift + height});
}

std::vector<Posed> poseRam(const Scenery& scenery, const Boss& ram) {
    const double progress = glideOfBoss(scenery, ram, ram.phase);
    Figure figure{Figure::Kind::Ram, offset(ram.facing)};
    QPointF place = placeOf(ram, progress);
    if (threatensLane(ram))
        figure.mood = Figure::Mood::Furious;
    if (ram.phase == BossPhase::Stunned) {
        figure.isDazed = true;
        figure.look = {0, 1};                    // so that its face shows
    } else if (ram.phase == BossPhase::Aiming) { // it backs off, and paws the ground
        figure.pose = flicker(scenery, 12) == 0 ? 4 : 3;
        place -= placeOf(figure.look) * 0.2;
    } else if (progress < 1) {
        figure.pose = runPoseAt(ram.phase == BossPhase::Charging
                                    ? ((ram.cell.x + ram.cell.y) % 2 + progress) / 2
                                    : progress);
    }
    std::vector<Posed> parts{standing(figure, place)};
    addStars(parts, scenery, 0.3);
    return parts;
}

// Nothing says where the last dancer has come from, so all dance a little closer than their cells.
void addDancers(std::vector<Posed>& parts, const Scenery& scenery, const Boss& conga) {
    const QList<Cell> line = QList{conga.cell} + conga.tail;
    const qsizetype count = conga.tail.size();
    // The tail moves on when the head is already in its hole.
    const bool followsIn = conga.isHomeward && count > 0 && line[1] == conga.cell;
    const double behind =
        1 - glideOfBoss(scenery, {conga.cell, followsIn ? line.last() : conga.from, conga.energy},
                        conga.phase);
    const qsizetype firstWeak = std::max<qsizetype>(0, count - weakLinks);
    std::optional<Posed> scissors;
    for (qsizetype index = count - 1; index >= 0; --index) {
        const double along =
            behind + static_cast<double>((index + 1) * (count - 1)) / static_cast<double>(count);
        const qsizetype link = std::min(count - 1, static_cast<qsizetype>(along));
        const Actor step{line[link], line[link + 1]};
        const double share = 1 - (along - static_cast<double>(link));
        if (scenery.state().roundup->holes.contains(share < 0.5 ? step.from : step.cell))
            continue;
        const bool isWeak = index >= firstWeak && conga.phase != BossPhase::Fleeing;
        const auto kick = static_cast<std::uint8_t>((index + flicker(scenery, 24)) % 2);
        const Figure dancer{Figure::Kind::Dancer,
                            {(step.cell - step.from).x, 0},
                            kick,
                            static_cast<std::uint8_t>(isWeak)};
        parts.push_back({dancer, placeOf(step, share), 0.08 + kick * 0.07});
        if (isWeak && index <= firstWeak + 1 && !scissors)
            scissors = {{Figure::Kind::Scissors}, parts.back().place, 1.05};
    }
    if (scissors)
        parts.push_back(*scissors);
}

std::vector<Posed> poseConga(const Scenery& scenery, const Boss& conga) {
    std::vector<Posed> parts;
    addDancers(parts, scenery, conga);
    if (conga.isHomeward && scenery.state().roundup->holes.contains(conga.from))
        return parts;
    const Figure leader{.kind = Figure::Kind::Conga,
                        .look = {offset(conga.facing).x, 0},
                        .pose = flicker(scenery, 24),
                        .isDazed = conga.phase == BossPhase::Fleeing};
    const QPointF place = placeOf(conga, glideOfBoss(scenery, conga, conga.phase));
    parts.push_back(standing(leader, place));
    addStars(parts, scenery, 0.3);
    if (conga.isHomeward)
        parts.push_back({{Figure::Kind::Wedge}, place, -0.1});
    return parts;
}

} // namespace

std::vector<Posed> poseBoss(const Scenery& scenery) {
    const State& state = scenery.state();
    if (!state.night || !state.night->boss || !isOnBoard(*state.night->boss))
        return {};
    const Boss& boss = *state.night->boss;
    // The King becomes a rat one tick after his entrance.
    if (boss.phase == BossPhase::Entering ||
        (boss.kind == &kingBoss && boss.hits == 0 && state.ticks == boss.until))
        return poseEntrance(scenery, boss);
    if (boss.kind == &ramBoss)
        return poseRam(scenery, boss);
    return boss.kind == &congaBoss ? poseConga(scenery, boss) : std::vector<Posed>();
}

Posed poseGreatKing(const State& state, const Figure& rat, QPointF place) {
    Figure king = rat;
    king.kind = Figure::Kind::GreatKing;
    king.breed = static_cast<std::uint8_t>(state.night->boss ? stageOf(*state.night->boss) : 0);
    return standing(king, place);
}

QList<Cell> weakCellsOf(const State& state) {
    if (!state.night || !state.night->boss || state.night->boss->phase != BossPhase::Roaming)
        return {};
    const QList<Cell>& tail = state.night->boss->tail;
    QList<Cell> cells = tail.mid(std::max<qsizetype>(0, tail.size() - weakLinks));
    cells.removeIf([&](Cell cell) { return state.roundup->holes.contains(cell); });
    return cells;
}

} // namespace gridchase
