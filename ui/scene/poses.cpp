#include "ui/scene/poses.h"

#include "core/night/boss.h"
#include "core/roundup/chasers.h"
#include "core/rules/pace.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridchase {
namespace {

// A slow chaser does not glide all the time: it must soon be seen where the rules have it.
constexpr double chaserGlideTicks = 20;

// Along whichever axis it is further.
Cell mainWayOf(Cell step) {
    if (std::abs(step.x) >= std::abs(step.y) && step.x != 0)
        return {step.x > 0 ? 1 : -1, 0};
    return {0, step.y < 0 ? -1 : 1};
}

// A run is also lost to the clock or to the rats, with no chaser near.
bool showsCaughtCat(const State& state) {
    const bool isMet = std::ranges::count(state.chasers, state.cat.cell, &Chaser::cell) > 0;
    return state.status == Status::Caught ||
           (state.status == Status::Over && (isMet || (state.night && wasRunDown(state))));
}

Figure::Mood catMoodIn(const Scenery& scenery, const Feast& feast) {
    // The last gulp of a level is seen out before the cheer.
    if (!scenery.look.reducedMotion && feast.mood() != Figure::Mood::Plain)
        return feast.mood();
    switch (scenery.state().status) {
    case Status::Won: return Figure::Mood::Cheering;
    case Status::Over: return Figure::Mood::Sad;
    default: return Figure::Mood::Plain;
    }
}

} // namespace

std::uint8_t runPoseAt(double cycle) {
    return 1 + std::min(Figure::runPoses - 1, static_cast<int>(cycle * Figure::runPoses));
}

std::uint8_t flicker(const Scenery& scenery, int ticks) {
    return scenery.look.reducedMotion ? 0 : scenery.state().ticks / ticks % 2;
}

QPointF shiftApart(int index, double radius) {
    static const auto circle = [] {
        constexpr double goldenAngle = 2.399963;
        std::array<QPointF, 21> points;
        for (int step = 0; step < std::ssize(points); ++step)
            points[step] = {std::cos(step * goldenAngle), std::sin(step * goldenAngle)};
        return points;
    }();
    return circle[index % circle.size()] * radius;
}

Posed poseCat(const Scenery& scenery, const Feast& feast) {
    const State& state = scenery.state();
    const Cat& cat = state.cat;
    const double progress = scenery.glide(cat, paceOf(state, cat), Stage::atRest);
    // It is up in the air, or on top, while it is over a fence.
    const auto heightAt = [&](Cell cell) { return isFence(state.grid.at(cell)) ? 0.4 : 0.0; };
    Posed posed{{Figure::Kind::Cat, offset(cat.facing)},
                scenery.catPlace(),
                std::lerp(heightAt(cat.from), heightAt(cat.cell), progress)};
    Figure& figure = posed.figure;
    if (state.night)
        figure.breed = static_cast<std::uint8_t>(state.options.cat);
    if (showsCaughtCat(state)) {
        figure.kind = Figure::Kind::CaughtCat;
        return posed;
    }
    figure.mood = catMoodIn(scenery, feast);
    if (scenery.look.reducedMotion)
        return posed;
    figure.girth = feast.girth();
    // A glide can end a moment before the next step, which is no time to stand still.
    const bool runsOn =
        state.isRunning() && state.keys.held && cat.from != cat.cell && cat.energy < stepEnergy;
    if (progress < 1 || runsOn) // one bound takes two cells
        figure.pose = runPoseAt(((cat.cell.x + cat.cell.y) % 2 + std::min(progress, 0.99)) / 2);
    return posed;
}

Posed poseChaser(const Scenery& scenery, int index) {
    const State& state = scenery.state();
    const QList<Chaser>& chasers = state.chasers;
    const Chaser& chaser = chasers[index];
    const bool hasCat = scenery.stage.hasCat;
    const double progress = scenery.glide(chaser, paceOf(state, chaser), chaserGlideTicks);
    const double eased = progress * (2 - progress);

    Cell way = chaser.cell - chaser.from;
    if (way == Cell{} && hasCat)
        way = state.cat.cell - chaser.cell;
    Figure figure =
        chaserFigure(chaser.strategy, mainWayOf(way), progress < 1 ? runPoseAt(progress) : 0);
    // It blinks when the catnip is about to wear off.
    const int catnipLeft = state.roundup ? state.roundup->catnipUntil - state.ticks : 0;
    figure.isScared =
        catnipLeft > 0 && (catnipLeft > 3 * ticksPerSecond / 2 || flicker(scenery, 18) == 0);
    figure.isDazed = state.roundup && isDazed(state, index);
    if (figure.isDazed && progress >= 1)
        figure.look = {0, 1}; // so that its face shows

    const bool sharesCell = std::ranges::count(chasers, chaser.cell, &Chaser::cell) > 1 ||
                            (chaser.cell == state.cat.cell && hasCat);
    const auto ahead =
        std::ranges::count(chasers.begin(), chasers.begin() + index, chaser.cell, &Chaser::cell);
    return {figure, placeOf(chaser, eased) +
                        shiftApart(static_cast<int>(ahead) + 2, sharesCell ? 0.4 * eased : 0)};
}

} // namespace gridchase
