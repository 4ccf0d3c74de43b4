#include "ui/play/key_controller.h"

namespace gridchase {

void KeyController::press(Direction direction) {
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

QList<Command> KeyController::commandsDue(const State& state, double milliseconds) {
    msDown_ += milliseconds;
    const std::optional<Direction> now = held(state);
    if (now == state.keys.held)
        return {};
    return {now ? Command(command::Hold{*now}) : Command(command::Release{})};
}

} // namespace gridchase
