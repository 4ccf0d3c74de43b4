#include "ui/play/steering.h"

namespace gridchase {

void Steering::press(Direction direction) {
    release(direction);
    if (down_.isEmpty())
        msDown_ = 0;
    down_.prepend(direction);
}

std::optional<Direction> Steering::held(const State& state, double tickLengthMs) {
    // A finger rests on a key this long even in a tap, which must be one step at any speed.
    constexpr double tapMs = 130;
    msDown_ += tickLengthMs;
    if (down_.isEmpty() || msDown_ <= tapMs)
        return std::nullopt;
    // With two keys down the cat runs along a wall, and turns where it opens.
    for (const Direction direction : std::as_const(down_))
        if (state.grid.isOpen(state.cat.cell + direction))
            return direction;
    return down_.first();
}

} // namespace gridchase
