#include "ui/play/gamepad.h"

#include "ui/play/pad_detection.h"

#include <QLibrary>

#ifdef GRIDCHASE_HAS_SDL
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace gridchase {

Gamepad::Gamepad() {
    constexpr int pollMs = 8;
    constexpr int settleMs = 600; // a new device can be opened only a moment after it appears
    poller_.setInterval(pollMs);
    poller_.callOnTimeout([this] { poll(static_cast<double>(sincePoll_.restart())); });
    watchDevices(*this, [this] { QTimer::singleShot(settleMs, this, &Gamepad::lookIfPlugged); });
    QTimer::singleShot(0, this, &Gamepad::lookIfPlugged);
}

void Gamepad::lookIfPlugged() {
    if (mayHaveGamepad())
        look();
}

#ifdef GRIDCHASE_HAS_SDL

struct Gamepad::Sdl {
    QLibrary library{QStringLiteral(GRIDCHASE_SDL_LIBRARY)};

    template <class Function>
    Function* find(const char* name) {
        return reinterpret_cast<Function*>(library.resolve(name));
    }

    decltype(SDL_InitSubSystem)* init = find<decltype(SDL_InitSubSystem)>("SDL_InitSubSystem");
    decltype(SDL_SetHint)* setHint = find<decltype(SDL_SetHint)>("SDL_SetHint");
    decltype(SDL_FlushEvents)* flushEvents = find<decltype(SDL_FlushEvents)>("SDL_FlushEvents");
    decltype(SDL_NumJoysticks)* count = find<decltype(SDL_NumJoysticks)>("SDL_NumJoysticks");
    decltype(SDL_GameControllerUpdate)* update =
        find<decltype(SDL_GameControllerUpdate)>("SDL_GameControllerUpdate");
    decltype(SDL_GameControllerOpen)* open =
        find<decltype(SDL_GameControllerOpen)>("SDL_GameControllerOpen");
    decltype(SDL_GameControllerClose)* close =
        find<decltype(SDL_GameControllerClose)>("SDL_GameControllerClose");
    decltype(SDL_GameControllerGetAttached)* isAttached =
        find<decltype(SDL_GameControllerGetAttached)>("SDL_GameControllerGetAttached");
    decltype(SDL_GameControllerGetAxis)* axis =
        find<decltype(SDL_GameControllerGetAxis)>("SDL_GameControllerGetAxis");
    decltype(SDL_GameControllerGetButton)* button =
        find<decltype(SDL_GameControllerGetButton)>("SDL_GameControllerGetButton");
    bool isReady = false;
};

Gamepad::~Gamepad() {
    if (isAttached())
        sdl_->close(static_cast<SDL_GameController*>(pad_));
}

void Gamepad::look() {
    if (!sdl_) {
        sdl_ = std::make_unique<Sdl>();
        if (sdl_->library.isLoaded())
            sdl_->setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // ours save the game
        sdl_->isReady = sdl_->library.isLoaded() && sdl_->init(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!sdl_->isReady || isAttached())
        return;
    sdl_->update();
    for (int index = 0; index < sdl_->count() && !isAttached(); ++index)
        pad_ = sdl_->open(index);
    if (!isAttached())
        return;
    sincePoll_.start();
    poller_.start();
}

void Gamepad::poll(double elapsedMs) {
    auto* pad = static_cast<SDL_GameController*>(pad_);
    if (pad == nullptr)
        return;
    sdl_->update();
    sdl_->flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // nobody reads them
    if (sdl_->isAttached(pad) == SDL_FALSE) {
        sdl_->close(pad);
        pad_ = nullptr;
        poller_.stop();
        emit unplugged();
        look();
        return;
    }
    const auto axis = [&](SDL_GameControllerAxis which) {
        return sdl_->axis(pad, which) / double{SDL_JOYSTICK_AXIS_MAX};
    };
    const auto isDown = [&](SDL_GameControllerButton which) {
        return sdl_->button(pad, which) != 0;
    };
    const auto across = [&](SDL_GameControllerButton less, SDL_GameControllerButton more) {
        return (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0);
    };
    Reading reading{{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                    {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
    if (const QPoint cross(
            across(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
            across(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN));
        !cross.isNull())
        reading.leftStick = cross;
    // In the order of PadButton.
    std::size_t index = 0;
    for (const auto which :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
          SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START,
          SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER})
        reading.buttons[index++] = isDown(which);
    for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
        reading.buttons[index++] = axis(trigger) > 0.6;
    emit read(reading, elapsedMs);
}

#else

struct Gamepad::Sdl {};

Gamepad::~Gamepad() = default;

void Gamepad::look() {}

void Gamepad::poll(double /*elapsedMs*/) {}

#endif

} // namespace gridchase
