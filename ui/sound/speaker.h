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
class Speaker {
public:
    // Uses the player that was built or installed with the game.
    Speaker();
    explicit Speaker(QString playerPath);
    ~Speaker();

    // False if the game was built without Qt Multimedia.
    static bool isAvailable();

    // From 0, which is mute, to 100.
    void setVolume(int percent);
    void play(Sound sound);

private:
    void startPlayer();

    QString playerPath_;
    int volume_ = 0;
    SoundThrottle throttle_;
    std::unique_ptr<QProcess> player_;
};

} // namespace gridchase
