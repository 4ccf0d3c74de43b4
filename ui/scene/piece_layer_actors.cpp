#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"
#include "core/rules/pace.h"
#include "core/rules/rats.h"
#include "ui/scene/boss_poses.h"
#include "ui/scene/piece_layer.h"

namespace gridchase {
namespace {

// A slow rat does not glide all the time: it must soon be seen where the rules have it.
constexpr double ratGlideTicks = 28;

constexpr double ratLead =
    0.25; // in rows: it is over the cheese in its cell, wherever in it it stands

// Legs change once within each step.
std::uint8_t ratPoseAt(double glide) {
    return glide > 0.4 && glide < 0.9 ? 1 : 0;
}

// How far a rat has got its wedge off the plate, from 0 to 1. None unless it is lifting one.
std::optional<double> heaveOf(const State& state, const Rat& rat) {
    const RoundupState& roundup = *state.roundup;
    const RoundupRat& thief = roundup.rats[rat.id];
    if (thief.load == 0 || thief.standsUntil <= state.ticks || roundup.rules.liftTicks == 0)
        return std::nullopt;
    return std::max(0.0, 1 - 1.0 * (thief.standsUntil - state.ticks) / roundup.rules.liftTicks);
}

} // namespace

// It wobbles as it is heaved up, and comes down on the rat's back at the last moment.
void PieceLayer::placeLoad(const Rat& rat, QPointF at, double depth) {
    const std::optional<double> heave = heaveOf(state(), rat);
    if (!heave) {
        adorn({Figure::Kind::Wedge}, at, depth);
        return;
    }
    const double height =
        scenery().look.reducedMotion ? 0.5 : 0.75 * std::min(0.25 + *heave, 8 * (1 - *heave));
    const QPointF raised = at + QPointF(0.1 * flicker(scenery(), 7) - 0.05, -height);
    adorn({Figure::Kind::Wedge}, raised, depth + ratLead);
    adorn({Figure::Kind::Strain}, raised, depth + ratLead);
}

void PieceLayer::placeRats(std::vector<Posed>& bosses) {
    const bool areAlive = !stage().highlights.sketch;
    // Roundup's rats run in a line, often two to a cell, and never pause between steps.
    const bool runInLine = areAlive && state().roundup;
    const double spread = runInLine ? 0.22 : 0.12;
    const double longestGlide = runInLine ? Stage::atRest : ratGlideTicks;
    const QPointF cowering(0.04 * flicker(scenery(), 12), -feast_.jolt());
    for (const Rat& rat : state().rats) {
        const double progress = scenery().glide(rat, paceOf(state(), rat), longestGlide);
        const bool isCowering = runInLine && cowers(state(), rat);
        const QPointF ground = placeOf(rat, progress) + shiftApart(rat.id, areAlive ? spread : 0);
        const QPointF at = isCowering ? ground + cowering : ground;
        const double depth = ground.y() + ratLead;
        Figure figure{figureKindOf(rat.kind), offset(rat.facing), ratPoseAt(progress)};
        if (rat.kind == Piece::King && state().night) {
            figure.isScared = isCowering;
            if (isCowering)
                figure.look = {0, 1}; // so that his face shows
            bosses.push_back(poseGreatKing(state(), figure, at));
            if (state().roundup->rats[rat.id].load > 0)
                bosses.push_back({{Figure::Kind::Wedge}, at});
            continue;
        }
        place(figure, at, depth);
        if (runInLine && state().roundup->rats[rat.id].load > 0)
            placeLoad(rat, at, depth);
        if (isCowering)
            adorn({Figure::Kind::Fright}, at, depth);
        else if (areAlive && isAlarmed(state(), rat))
            adorn({Figure::Kind::Alarm}, at, depth);
    }
}

void PieceLayer::placeCat(const Posed& cat, double depth) {
    place(cat.figure, cat.shownAt(), depth);
    if (!state().roundup || cat.figure.kind != Figure::Kind::Cat)
        return;
    const auto wear = [&](Figure::Kind kind) {
        Figure worn = cat.figure;
        worn.kind = kind;
        adorn(worn, cat.shownAt(), depth);
    };
    if (state().roundup->wearsBell)
        wear(Figure::Kind::WornBell);
    if (isMouthFull(state()) && state().isInPlay())
        wear(Figure::Kind::Mouthful);
}

void PieceLayer::placeChasers() {
    for (int index = 0; index < state().chasers.size(); ++index) {
        const Posed chaser = poseChaser(scenery(), index);
        place(chaser.figure, chaser.place, chaser.place.y());
        if (chaser.figure.isDazed)
            adorn({.kind = Figure::Kind::Daze, .pose = flicker(scenery(), 25)}, chaser.place,
                  chaser.place.y());
    }
}

void PieceLayer::placeRunners() {
    int lane = 0;
    for (const Forecast& runner : stage().race.runners) {
        const QPointF head = routeUpTo(runner, stage().race.covered).last();
        const QPointF at = head + shiftApart(lane++, 0.25);
        place(chaserFigure(runner.strategy), at, at.y());
    }
}

} // namespace gridchase
