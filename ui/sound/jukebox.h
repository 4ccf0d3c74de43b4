#pragma once

#include "ui/sound/sound.h"

#include <QString>

#include <chrono>
#include <memory>
#include <optional>

namespace gridchase {

class PlayerProcess;

// Keeps a player of its own running for just as long as music is to be heard, and keeps the place
// in the piece meanwhile. A player that fails is not tried again until the music next starts.
class Jukebox {
public:
    using Clock = std::chrono::steady_clock;

    explicit Jukebox(QString playerPath);
    ~Jukebox();

    void set(std::optional<Music> music, int volume, Clock::time_point now);

private:
    void start(Music music, Clock::time_point now);
    void stop(Clock::time_point now);

    QString playerPath_;
    std::unique_ptr<PlayerProcess> player_;
    std::unique_ptr<PlayerProcess> fading_;
    std::optional<Music> piece_; // playing, or last played
    int sentVolume_ = 0;
    Clock::duration playedBefore_{};
    Clock::time_point startedAt_;
};

} // namespace gridchase
