#include "ui/sound/speaker.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

#include <algorithm>

namespace gridchase {
namespace {

// A player that has stopped reading must not make the game's memory grow.
constexpr qint64 longestBacklogBytes = 256;

QString shippedPlayerPath() {
    const QDir programFolder(QCoreApplication::applicationDirPath());
    return QStandardPaths::findExecutable(
        "gridchase-sound", {programFolder.path(), programFolder.filePath(GRIDCHASE_PLAYER_FOLDER)});
}

void stop(const std::unique_ptr<QProcess>& player) {
    if (player) {
        player->kill();
        player->waitForFinished();
    }
}

} // namespace

Speaker::Speaker() : Speaker(shippedPlayerPath()) {}

Speaker::Speaker(QString playerPath) : playerPath_(std::move(playerPath)) {}

Speaker::~Speaker() {
    stop(player_);
    stop(retired_);
}

bool Speaker::isAvailable() {
    return GRIDCHASE_HAS_PLAYER;
}

void Speaker::setVolume(int percent) {
    volume_ = std::clamp(percent, 0, fullVolume);
}

void Speaker::play(Sound sound, Clock::time_point now) {
    constexpr std::chrono::seconds lull{3};
    if (volume_ == 0 || !throttle_.admits(sound, now))
        return;
    const bool isOld = player_ && now - startedAt_ >= playerLifetime;
    // In the thick of play the old one takes this effect, which gives the new one time to start.
    const bool handsOver = isOld && now - lastPlayedAt_ < lull;
    if (!player_ || (isOld && !handsOver))
        replacePlayer(now);
    if (player_->state() != QProcess::NotRunning && player_->bytesToWrite() < longestBacklogBytes)
        player_->write(QByteArray::number(static_cast<int>(sound)) + ' ' +
                       QByteArray::number(volume_) + '\n');
    if (handsOver)
        replacePlayer(now);
    lastPlayedAt_ = now;
}

void Speaker::replacePlayer(Clock::time_point now) {
    constexpr std::chrono::milliseconds longestEffect{1500};
    stop(retired_);
    retired_ = std::exchange(player_, std::make_unique<QProcess>());
    if (retired_)
        QTimer::singleShot(longestEffect, retired_.get(), &QProcess::closeWriteChannel);
    startedAt_ = now;
    // Audio back ends are talkative, most of all where there is no device.
    player_->setStandardOutputFile(QProcess::nullDevice());
    player_->setStandardErrorFile(QProcess::nullDevice());
    player_->start(playerPath_, {}, QIODevice::WriteOnly);
}

} // namespace gridchase
