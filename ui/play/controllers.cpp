#include "ui/play/controllers.h"

#include "ui/play/play.h"

namespace gridchase {

void KeyController::press(Direction direction, bool isAutoRepeat) {
    if (play_.isReplaying())
        play_.endReview();
    if (!play_.state().isInPlay() || isAutoRepeat || play_.isReviewing())
        return;
    if (play_.pause())
        play_.resume();
    if (!play_.submit(command::Tap{direction}))
        return;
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
    return down_.first();
}

void KeyController::steer(double milliseconds) {
    if (!play_.isRunning() || !play_.awaitsPlayer())
        return;
    msDown_ += milliseconds;
    if (const std::optional<Direction> now = held(play_.state()); now != play_.state().keys.held)
        play_.submit(now ? Command(command::Hold{*now}) : command::Release{});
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
