#pragma once

#include "core/model/input.h"

namespace gridchase {

// Inputs in order, one a line, within the limits of a recording. They are kept as text, which
// takes a tenth of the memory and is ready to be saved.
class InputLog {
public:
    bool operator==(const InputLog&) const = default;

    // Waits in a row become one. Past a limit it throws an Error that names it, and adds nothing.
    void add(const Input& input);

    const QByteArray& text() const { return text_; }
    // The bytes of the text that no later input will change.
    qsizetype settledBytes() const { return settledBytes_; }

private:
    QByteArray text_;
    qsizetype settledBytes_ = 0;
    int lastWaitMs_ = 0; // of the last line, if that is a wait
    int lines_ = 0;
    int boards_ = 0; // making one can take as long as minutes of play
    std::int64_t milliseconds_ = 0;
};

// Throws if a recording cannot hold this much game time.
void requireRecordableTime(std::int64_t milliseconds);

} // namespace gridchase
