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
    constexpr std::chrono::seconds lull{3};
    if (volume_ == 0 || !throttle_.admits(sound, now))
        return;
    const bool isOld = player_ && now - startedAt_ >= playerLifetime;
    // In the thick of play the old one takes this effect, which gives the new one time to start.
    const bool handsOver = isOld && now - lastPlayedAt_ < lull;
    if (!player_ || (isOld && !handsOver))
        replacePlayer(now);
    player_->sendLine({static_cast<int>(sound), volume_, std::clamp(step, 0, highestStep)});
    if (handsOver)
        replacePlayer(now);
    lastPlayedAt_ = now;
}

void Speaker::setMusic(std::optional<Music> music, Clock::time_point now) {
    music_ = music;
    jukebox_.set(music, volume_, now);
}

void Speaker::replacePlayer(Clock::time_point now) {
    constexpr std::chrono::milliseconds longestEffect{1500};
    retired_ = std::exchange(player_, std::make_unique<PlayerProcess>(playerPath_));
    if (retired_)
        retired_->dismissAfter(longestEffect);
    startedAt_ = now;
}

} // namespace gridchase
