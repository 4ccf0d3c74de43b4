#pragma once

#include "tests/ui/player.h"

namespace gridchase::testing {

// One of SDL's virtual gamepads, plugged into the player's window for as long as this lives.
class VirtualPad {
public:
#ifdef GRIDCHASE_HAS_SDL
    static constexpr bool isAvailable = true;
#else
    static constexpr bool isAvailable = false;
#endif
    enum class Stick : std::uint8_t { Left, Right };

    explicit VirtualPad(const Player& player);
    ~VirtualPad();
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(PadButton button, bool isDown);
    void push(PadButton button);
    void flick(Stick stick, Direction direction);
    // With the left stick, a step at a time, and with the right one.
    void runTo(Cell target);
    void aimAt(Cell target);
    // With GRIDCHASE_REAL_TIME set, this takes that long, for someone to watch.
    void wait(int milliseconds);

private:
    void lean(Stick stick, Cell way);

    const Player& player_;
    int device_ = -1;
};

} // namespace gridchase::testing
