#include "ui/play/review.h"

namespace gridchase {

Review Review::replayOf(const Game& game) {
    constexpr int replayTicks = 3 * ticksPerSecond;
    constexpr int replayMoves = 8;
    const int length = game.mode().isTimed ? replayTicks : replayMoves;
    Review review(game, std::max(game.firstMoment(), game.moment() - length));
    review.isReplay_ = true;
    return review;
}

bool Review::advance(const Game& game, int milliseconds) {
    constexpr double msPerTick = tickMs / 0.6; // a little slower than life
    constexpr double msPerMove = 380;
    moment_ += milliseconds / (game.mode().isTimed ? msPerTick : msPerMove);
    state_ = game.stateAt(moment());
    return moment() < game.moment();
}

} // namespace gridchase
