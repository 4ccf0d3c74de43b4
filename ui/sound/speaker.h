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
// A separate program, the player, does the playing. The game never links Qt Multimedia, so it
// starts light, and an audio back end that is missing, hangs or crashes cannot stop or stall it.
//
// Qt 6.4 looks for devices only as it starts. So that sound follows a change of device, and begins
// when a late server does, the player is replaced now and then while there is something to play.
// Music has a player of its own, which that leaves alone.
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

    // A feast rises in pitch with its step, from 1 to highestStep.
    void play(Sound sound, int step = 0, Clock::time_point now = Clock::now());

    // Free when nothing changes. After a silence, the same piece goes on from where it was.
    void setMusic(std::optional<Music> music, Clock::time_point now = Clock::now());

private:
    void replacePlayer(Clock::time_point now);

    QString playerPath_;
    int volume_ = 0;
    SoundThrottle throttle_;
    std::unique_ptr<PlayerProcess> player_;
    std::unique_ptr<PlayerProcess> retired_; // plays out its last effects
    Clock::time_point startedAt_;
    Clock::time_point lastPlayedAt_;
    std::optional<Music> music_;
    Jukebox jukebox_;
};

} // namespace gridchase
