#pragma once

#include <string_view>
#include <vector>

namespace gridchase {

// Times are in pulses, the shortest note of a piece. The pitch is a MIDI note number.
struct WrittenNote {
    int start = 0;
    int length = 0;
    int pitch = 0;

    bool operator==(const WrittenNote&) const = default;
};

struct Passage {
    std::vector<WrittenNote> notes;
    std::vector<int> barLengths;
};

// Reads words such as these, with spaces between them:
//   C4  F#3  Bb2   a note of one pulse; C4 is middle C
//   C4+E4          a chord
//   r              a rest
//   C4:3  r:2      any of those, for so many pulses
//   |              the end of a bar
// Throws std::invalid_argument at anything else.
Passage readNotation(std::string_view text);

} // namespace gridchase
