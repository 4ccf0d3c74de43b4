#include "ui/play/controllers.h"

#include "core/grid/walk.h"
#include "core/rules/real_time.h"
#include "ui/play/play.h"

namespace gridchase {
namespace {

// One step aside, if that leads round the corner that the cat is pushing against.
std::optional<Direction> wayRoundCorner(const State& state, Direction wanted) {
    const Cell cat = state.cat.cell;
    for (const Direction side :
         {state.cat.facing, Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        if (side != wanted && side != opposite(wanted) &&
            state.grid.allowsWalk(cat, side, Mover::Cat) &&
            state.grid.allowsWalk(cat + side, wanted, Mover::Cat))
            return side;
    return std::nullopt;
}

} // namespace

void KeyController::interrupt() {
    down_.clear();
    waitingTaps_.clear();
}

void KeyController::press(Direction direction, bool isAutoRepeat) {
    if (play_.isReplaying())
        play_.endReview();
    if (!play_.state().isInPlay() || isAutoRepeat || play_.isReviewing())
        return;
    if (play_.pause())
        play_.resume();
    play_.runner().interrupt();
    if (play_.slowMotion().isInEffect() &&
        (play_.state().keys.taps.size() == mostWaitingTaps || !waitingTaps_.isEmpty())) {
        constexpr int mostKept = 4;
        if (waitingTaps_.size() < mostKept)
            waitingTaps_.append(direction);
    } else if (!play_.submit(command::Tap{direction})) {
        return;
    }
    release(direction);
    if (down_.isEmpty())
        msDown_ = 0;
    down_.prepend(direction);
}

std::optional<Direction> KeyController::held(const State& state) const {
    // A finger rests on a key this long even in a tap, which must be one step at any speed.
    constexpr double tapMs = 130;
    if (down_.isEmpty() || msDown_ <= tapMs)
        return std::nullopt;
    // With two keys down the cat runs along a wall, and turns where it opens.
    for (const Direction direction : down_)
        if (state.grid.allowsWalk(state.cat.cell, direction, Mover::Cat))
            return direction;
    return wayRoundCorner(state, down_.first()).value_or(down_.first());
}

void KeyController::steer(double milliseconds) {
    if (!play_.isRunning() || !play_.awaitsPlayer())
        return;
    msDown_ += milliseconds;
    if (!waitingTaps_.isEmpty() && play_.state().keys.taps.size() < mostWaitingTaps)
        play_.submit(command::Tap{waitingTaps_.takeFirst()});
    if (const std::optional<Direction> now = held(play_.state()); now != play_.state().keys.held)
        play_.submit(now ? Command(command::Hold{*now}) : command::Release{});
}

void RunController::runTo(Cell target) {
    if (play_.isReviewing() || !play_.awaitsPlayer())
        return;
    if (play_.pause())
        play_.resume();
    if (play_.state().status == Status::Ready)
        for (const Command& command : clockStarter(play_.state()))
            play_.submit(command);
    target_ = target;
}

void RunController::steer(double /*milliseconds*/) {
    const State& state = play_.state();
    if (!target_ || !play_.isRunning() || !play_.awaitsPlayer() || !isFreeToStep(state))
        return;
    const Walk walk(state.grid, state.cat.cell);
    const Cell goal = std::ranges::min(walk.cells(), {},
                                       [&](Cell cell) { return squaredDistance(cell, *target_); });
    if (const QList<Direction> route = walk.routeTo(goal); route.isEmpty())
        target_.reset();
    else
        play_.submit(command::Tap{route.first()});
}

void MoveController::make(Move move) {
    script_.clear();
    play_.endReview();
    if (play_.state().isInPlay())
        play_.submit(commandFor(move));
}

void MoveController::playScript(const QList<Move>& moves, int msPerMove, int longestMs) {
    script_ = moves;
    msPerMove_ =
        std::min<double>(msPerMove, longestMs / std::max(1.0, static_cast<double>(moves.size())));
    msToNext_ = 0;
    play_.resume();
    steer(0);
}

void MoveController::steer(double milliseconds) {
    if (!play_.state().isInPlay())
        script_.clear();
    if (!play_.awaitsPlayer())
        return;
    for (msToNext_ -= milliseconds; msToNext_ <= 0 && isBusy() && play_.awaitsPlayer();
         msToNext_ += msPerMove_)
        if (!play_.submit(commandFor(script_.takeFirst())))
            script_.clear();
}

} // namespace gridchase
