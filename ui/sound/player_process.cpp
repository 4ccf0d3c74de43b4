#include "ui/sound/player_process.h"

namespace gridchase {

PlayerProcess::PlayerProcess(const QString& path, const QStringList& arguments) {
    // Audio back ends are talkative, most of all where there is no device.
    process_.setStandardOutputFile(QProcess::nullDevice());
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(path, arguments, QIODevice::WriteOnly);
}

PlayerProcess::~PlayerProcess() {
    process_.kill();
    process_.waitForFinished();
}

void PlayerProcess::sendLine(std::initializer_list<int> numbers) {
    // A player that has stopped reading must not make the game's memory grow.
    constexpr qint64 longestBacklogBytes = 256;
    if (hasEnded() || process_.bytesToWrite() >= longestBacklogBytes)
        return;
    QByteArrayList words;
    for (const int number : numbers)
        words.append(QByteArray::number(number));
    process_.write(words.join(' ') + '\n');
}

void PlayerProcess::dismiss() {
    process_.closeWriteChannel();
}

} // namespace gridchase
