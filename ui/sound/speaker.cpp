#include "ui/sound/speaker.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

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

} // namespace

Speaker::Speaker() : Speaker(shippedPlayerPath()) {}

Speaker::Speaker(QString playerPath) : playerPath_(std::move(playerPath)) {}

Speaker::~Speaker() {
    if (player_) {
        player_->kill();
        player_->waitForFinished();
    }
}

bool Speaker::isAvailable() {
    return GRIDCHASE_HAS_PLAYER;
}

void Speaker::setVolume(int percent) {
    volume_ = std::clamp(percent, 0, fullVolume);
}

void Speaker::play(Sound sound) {
    if (volume_ == 0 || !throttle_.admits(sound, SoundThrottle::Clock::now()))
        return;
    // Only once: a player that has failed would fail again.
    if (!player_)
        startPlayer();
    if (player_->state() != QProcess::NotRunning && player_->bytesToWrite() < longestBacklogBytes)
        player_->write(QByteArray::number(static_cast<int>(sound)) + ' ' +
                       QByteArray::number(volume_) + '\n');
}

void Speaker::startPlayer() {
    player_ = std::make_unique<QProcess>();
    // Audio back ends are talkative, most of all where there is no device.
    player_->setStandardOutputFile(QProcess::nullDevice());
    player_->setStandardErrorFile(QProcess::nullDevice());
    player_->start(playerPath_, {}, QIODevice::WriteOnly);
}

} // namespace gridchase
