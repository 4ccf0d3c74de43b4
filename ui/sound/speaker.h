#pragma once

#include "ui/sound/sound.h"
#include "ui/sound/sound_throttle.h"

#include <QString>

#include <memory>

class QProcess;

namespace gridchase {

// Plays the sound effects, or stays silent where it cannot.
//
// A separate program, the player, does the playing. The game never links Qt Multimedia, so it
// starts light, and an audio back end that is missing, hangs or crashes cannot stop or stall it.
//
// Qt 6.4 looks for devices only as it starts. So that sound follows a change of device, and begins
// when a late server does, the player is replaced now and then while there is something to play.
class Speaker {
public:
    using Clock = SoundThrottle::Clock;

    static constexpr std::chrono::seconds playerLifetime{10};

    // Uses the player that was built or installed with the game.
    Speaker();
    explicit Speaker(QString playerPath);
    ~Speaker();

    // False if the game was built without Qt Multimedia.
    static bool isAvailable();

    // From 0, which is mute, to 100.
    void setVolume(int percent);
    void play(Sound sound, Clock::time_point now = Clock::now());

private:
    void replacePlayer(Clock::time_point now);

    QString playerPath_;
    int volume_ = 0;
    SoundThrottle throttle_;
    std::unique_ptr<QProcess> player_;
    std::unique_ptr<QProcess> retired_; // plays out its last effects
    Clock::time_point startedAt_;
    Clock::time_point lastPlayedAt_;
};

} // namespace gridchase
