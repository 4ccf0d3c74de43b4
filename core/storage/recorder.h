#pragma once

#include "core/game/recording.h"

namespace gridchase {

// Writes a recording while it is played. The file is whole after each call, so a crash keeps the
// game so far. Every Error names the file and the cause, and leaves the file whole too.
class Recorder {
public:
    // Replaces the file with what has been recorded so far.
    Recorder(const QString& path, const Recording& soFar);

    QString path() const { return path_; }
    void add(const QList<Input>& taken);
    const InputLog& inputs() const { return inputs_; }
    // To what inputs() gave at some time.
    void goBackTo(const InputLog& earlier);

private:
    void replaceTail(qsizetype from, const QByteArray& before);

    QString path_;
    InputLog inputs_;
    qint64 headBytes_ = 0;
};

} // namespace gridchase
