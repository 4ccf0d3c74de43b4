#pragma once

#include "ui/sound/jukebox.h"
#include "ui/sound/sound.h"
#include "ui/sound/sound_throttle.h"

#include <QString>

#include <memory>
#include <optional>

namespace gridchase {

class PlayerProcess;

// Plays the sound effects and the music, or stays silent where it cannot.
//
// A separate program, the player, does the playing. So the game starts light, and an audio back end
// that is missing, hangs or crashes cannot stop or stall it. Music has a player of its own.
class Speaker {
public:
    using Clock = SoundThrottle::Clock;

    // A player of effects that has ended is started again, but no more often than this.
    static constexpr std::chrono::seconds restartGap{10};

    // Uses the player that was built or installed with the game.
    Speaker();
    explicit Speaker(QString playerPath);
    ~Speaker();

    // False if the game was built without SDL2.
    static bool isAvailable();

    // From 0, which is mute, to 100.
    void setVolume(int percent);

    // A feast rises in pitch with its step, from 1 to highestStep.
    void play(Sound sound, int step = 0, Clock::time_point now = Clock::now());

    // Free when nothing changes. After a silence, the same piece goes on from where it was.
    void setMusic(std::optional<Music> music, Clock::time_point now = Clock::now());

private:
    QString playerPath_;
    int volume_ = 0;
    SoundThrottle throttle_;
    std::unique_ptr<PlayerProcess> player_;
    Clock::time_point startedAt_;
    std::optional<Music> music_;
    Jukebox jukebox_;
};

} // namespace gridchase
