#include "ui/sound/speaker.h"

#include "ui/sound/player_process.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace gridchase {
namespace {

QString shippedPlayerPath() {
    const QDir programFolder(QCoreApplication::applicationDirPath());
    return QStandardPaths::findExecutable(
        "gridchase-sound", {programFolder.path(), programFolder.filePath(GRIDCHASE_PLAYER_FOLDER)});
}

} // namespace

Speaker::Speaker() : Speaker(shippedPlayerPath()) {}

Speaker::Speaker(QString playerPath) : playerPath_(std::move(playerPath)), jukebox_(playerPath_) {}

Speaker::~Speaker() = default;

bool Speaker::isAvailable() {
    return GRIDCHASE_HAS_PLAYER;
}

void Speaker::setVolume(int percent) {
    volume_ = std::clamp(percent, 0, fullVolume);
    setMusic(music_);
}

void Speaker::play(Sound sound, int step, Clock::time_point now) {
    if (volume_ == 0 || !throttle_.admits(sound, now))
        return;
    if (!player_ || (player_->hasEnded() && now - startedAt_ >= restartGap)) {
        player_ = std::make_unique<PlayerProcess>(playerPath_);
        startedAt_ = now;
    }
    player_->sendLine({static_cast<int>(sound), volume_, std::clamp(step, 0, highestStep)});
}

void Speaker::setMusic(std::optional<Music> music, Clock::time_point now) {
    music_ = music;
    jukebox_.set(music, volume_, now);
}

} // namespace gridchase
