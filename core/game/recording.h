#pragma once

#include "core/editor/editor.h"
#include "core/game/timeline.h"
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

// Where a game stands, with the past of its level.
struct Attempt {
    State state;
    Timeline timeline{state};
    int spareMs = 0;         // time that has passed but does not yet make a tick
    bool assisted = false;   // outside the states, so that no undo or rewind takes it back
    bool isFromFile = false; // one of the player's choice, which can be loaded again and again

    bool operator==(const Attempt&) const = default;
};

// Options, unless the inputs that led up to the start are not known.
using Start = std::variant<Options, Attempt, Editor>;

// All that it takes to play a game again.
struct Recording {
    Start start;
    InputLog inputs;
    bool isCutShort = false; // the game went on past a limit

    bool operator==(const Recording&) const = default;
};

} // namespace gridchase
