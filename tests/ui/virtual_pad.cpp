#include "tests/ui/virtual_pad.h"

#include "core/grid/walk.h"

#include <QTest>

#ifdef GRIDCHASE_HAS_SDL
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace gridchase::testing {

#ifdef GRIDCHASE_HAS_SDL

namespace {

SDL_Joystick* joystickOf(int device) {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

} // namespace

VirtualPad::VirtualPad(const Player& player) : player_(player) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
    player.window().gamepad().look();
    hold(PadButton::LeftTrigger, false);
    hold(PadButton::RightTrigger, false);
}

VirtualPad::~VirtualPad() {
    SDL_JoystickDetachVirtual(device_);
    player_.window().gamepad().poll(0);
}

void VirtualPad::hold(PadButton button, bool isDown) {
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
    if (const auto index = static_cast<std::size_t>(button); index < buttons.size())
        SDL_JoystickSetVirtualButton(joystickOf(device_), buttons[index],
                                     isDown ? SDL_PRESSED : SDL_RELEASED);
    else
        SDL_JoystickSetVirtualAxis(joystickOf(device_),
                                   button == PadButton::LeftTrigger
                                       ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                       : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   isDown ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    wait(tickMs);
}

void VirtualPad::lean(Stick stick, Cell way) {
    const int axis = stick == Stick::Left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX;
    SDL_JoystickSetVirtualAxis(joystickOf(device_), axis,
                               static_cast<Sint16>(way.x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(joystickOf(device_), axis + 1,
                               static_cast<Sint16>(way.y * SDL_JOYSTICK_AXIS_MAX));
    wait(tickMs);
}

#else

VirtualPad::VirtualPad(const Player& player) : player_(player) {}

VirtualPad::~VirtualPad() = default;

void VirtualPad::hold(PadButton /*button*/, bool /*isDown*/) {}

void VirtualPad::lean(Stick /*stick*/, Cell /*way*/) {}

#endif

void VirtualPad::wait(int milliseconds) {
    static const bool isWatched = qEnvironmentVariableIsSet("GRIDCHASE_REAL_TIME");
    for (; milliseconds > 0; milliseconds -= tickMs) {
        player_.window().gamepad().poll(tickMs);
        if (isWatched)
            QTest::qWait(tickMs);
        else
            player_.wait(tickMs);
    }
}

void VirtualPad::push(PadButton button) {
    hold(button, true);
    hold(button, false);
}

void VirtualPad::flick(Stick stick, Direction direction) {
    lean(stick, offset(direction));
    lean(stick, {});
}

void VirtualPad::runTo(Cell target) {
    constexpr int stepMs = 110;
    for (const Direction way : Walk(player_.state().grid, player_.cat()).routeTo(target)) {
        flick(Stick::Left, way);
        wait(stepMs);
    }
}

void VirtualPad::aimAt(Cell target) {
    const Cell from = player_.stage().highlights.pointer.value_or(player_.cat());
    for (int step = 0; step < std::abs(target.x - from.x); ++step)
        flick(Stick::Right, target.x < from.x ? Direction::Left : Direction::Right);
    for (int step = 0; step < std::abs(target.y - from.y); ++step)
        flick(Stick::Right, target.y < from.y ? Direction::Up : Direction::Down);
}

} // namespace gridchase::testing
