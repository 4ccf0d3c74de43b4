#pragma once

#include "core/session/recording.h"

namespace gridchase {

// Writes a recording while it is played. The file is whole after each input, so a crash keeps the
// game so far. Every Error names the file and the cause, and leaves the file whole too.
class Recorder {
public:
    // Replaces the file with what has been recorded so far.
    Recorder(const QString& path, const Recording& soFar);

    QString path() const { return path_; }
    void add(const Input& taken);

private:
    QString path_;
    InputLog inputs_;
    qint64 headBytes_ = 0;
};

} // namespace gridchase
