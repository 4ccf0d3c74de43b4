#include "ui/sound/jukebox.h"

#include "ui/sound/player_process.h"

#include <utility>

namespace gridchase {

Jukebox::Jukebox(QString playerPath) : playerPath_(std::move(playerPath)) {}

Jukebox::~Jukebox() = default;

void Jukebox::set(std::optional<Music> music, int volume, Clock::time_point now) {
    const bool isAudible = music && volume > 0;
    if (player_ && (!isAudible || music != piece_))
        stop(now);
    if (!isAudible)
        return;
    if (!player_)
        start(*music, now);
    if (std::exchange(sentVolume_, volume) != volume)
        player_->sendLine({volume});
}

void Jukebox::start(Music music, Clock::time_point now) {
    if (std::exchange(piece_, music) != music)
        playedBefore_ = {};
    const auto from = std::chrono::floor<std::chrono::milliseconds>(playedBefore_);
    player_ = std::make_unique<PlayerProcess>(
        playerPath_,
        QStringList{QString::number(static_cast<int>(music)), QString::number(from.count())});
    sentVolume_ = 0;
    startedAt_ = now;
}

void Jukebox::stop(Clock::time_point now) {
    playedBefore_ += now - startedAt_;
    fading_ = std::move(player_);
    fading_->dismiss();
}

} // namespace gridchase
