#pragma once

#include "ui/settings/pad_buttons.h"

#include <QElapsedTimer>
#include <QPointF>
#include <QTimer>

#include <bitset>
#include <memory>

namespace gridchase {

// The first gamepad that is plugged in, read through SDL2. Without SDL2 there never is one.
//
// SDL2 is slow to start and has to be polled, so it is loaded only once there may be a pad, and
// polled only while one is attached.
class Gamepad : public QObject {
    Q_OBJECT

public:
    struct Reading {
        // From -1 to 1, with y downward. The direction pad counts as the left stick.
        QPointF leftStick;
        QPointF rightStick;
        std::bitset<padButtonNames.size()> buttons;
    };

    Gamepad();
    ~Gamepad() override;

    bool isAttached() const { return pad_ != nullptr; }
    bool isPolling() const { return poller_.isActive(); }
    // Asks SDL2 for a pad, whatever the system's devices say.
    void look();
    // The timer calls it, and so can a test.
    void poll(double elapsedMs);

signals:
    void read(const gridchase::Gamepad::Reading& reading, double elapsedMs);
    void unplugged();

private:
    struct Sdl;

    void lookIfPlugged();

    std::unique_ptr<Sdl> sdl_;
    void* pad_ = nullptr; // an SDL_GameController
    QTimer poller_;
    QElapsedTimer sincePoll_;
};

} // namespace gridchase
