#pragma once

#include "ui/play/gamepad.h"
#include "ui/window/key_router.h"

namespace gridchase {

// Takes a gamepad to the board, or, as the keys that would do the same, to a menu or a dialog.
class PadRouter {
public:
    PadRouter(KeyRouter& keys, Keymap& keymap, Play& play)
        : keys_(keys), keymap_(keymap), play_(play) {}

    void take(const Gamepad::Reading& reading, double elapsedMs, Pages& pages);
    // Whatever was held is let go, and the game pauses.
    void unplug(Pages& pages);

private:
    // A stick as four keys, which repeat while they are held.
    struct StickKeys {
        QList<Direction> down; // the one that it leans to most comes last
        double msToRepeat = 0;
    };

    enum class Press : std::uint8_t { New, Repeated };

    void followStick(StickKeys& stick, QPointF lean, double elapsedMs, bool allowsDiagonals,
                     const std::function<void(Direction, Press)>& press);
    void move(Direction direction, Press press, Pages& pages);
    void aim(QPointF lean, double elapsedMs, Pages& pages);
    void push(PadButton button, Pages& pages);
    void pushInMenu(PadButton button, Pages& pages);
    void sendKeyOf(Action action, const Pages& pages);
    void takeInHand(Pages& pages);

    KeyRouter& keys_;
    Keymap& keymap_;
    Play& play_;
    Gamepad::Reading last_;
    StickKeys left_;
    StickKeys right_;
    std::optional<QPointF>
        aimRest_; // the part of a cell that the aim has yet to move, while it moves
};

} // namespace gridchase
