#pragma once

#include "core/game/recording.h"
#include "core/game/witness.h"

namespace gridchase {

// Writes a recording while it is played. The file is whole after each call, so a crash keeps the
// game so far. Every Error names the file and the cause, and leaves the file whole too.
class Recorder : public Witness {
public:
    // Replaces the file with what has been recorded so far.
    Recorder(const QString& path, const Recording& soFar);

    QString path() const { return path_; }
    void add(const QList<Input>& taken) override;
    const InputLog& inputs() const override { return inputs_; }
    void goBackTo(const InputLog& earlier) override;

private:
    void replaceTail(qsizetype from, const QByteArray& before);

    QString path_;
    InputLog inputs_;
    qint64 headBytes_ = 0;
};

} // namespace gridchase
