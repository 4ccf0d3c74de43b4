#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/map.h"
#include "core/model/options.h"

#include <variant>

namespace gridchase {

enum class Endpoint : std::uint8_t { First, Second };

namespace edit {

struct MoveBrush {
    Cell cell;
};
struct SetPoint {
    Endpoint endpoint;
    std::optional<Cell> cell; // none: at the brush
};
struct IncludeFirstPoint {
    bool included;
};
struct DrawLine {}; // between the two points
struct Stroke {
    Paint paint;
    QList<Cell> through;                // the gaps between these are filled
    const Strategy* strategy = nullptr; // for chasers; null leaves it open
};
struct Resize {
    Size size;
};
struct Clear {};
struct SetHeader {
    MapHeader header;
};

} // namespace edit

// What only the editor can do.
using Edit = std::variant<edit::MoveBrush, edit::SetPoint, edit::IncludeFirstPoint, edit::DrawLine,
                          edit::Stroke, edit::Resize, edit::Clear, edit::SetHeader>;

namespace input {

struct Advance { // lets time pass, and stops early if the status changes or a chaser is awaited
    int milliseconds;
};
struct Continue {   // to the next level or the next life
    int choice = 0; // of the boards on offer, from 0
};
struct NewBoard {
    std::optional<std::uint32_t> seed; // none: the one that follows the present seed
};
struct Retry {};
struct Undo {};
struct Redo {};
struct Rewind { // and forward too, as far as Redo would go
    int moment;
};
struct Assist {}; // the player has had help

// Starts the level anew with these options changed, within the run if one is under way.
struct SetOptions {
    std::optional<std::uint32_t> seed;
    std::optional<int> level;
    std::optional<int> rats;
    std::optional<std::optional<Size>> size;
    std::optional<StrategyList> chasers;
    std::optional<int> planks;
    std::optional<Goal> goal;

    static SetOptions between(const Options& before, const Options& after);
    // Throws if it sets rats, planks or a goal that would make no difference.
    Options appliedTo(Options options) const;
};

} // namespace input

// Everything that can change a game or a drawing. The options and the inputs decide all the rest.
using Input =
    std::variant<Command, Edit, input::Advance, input::Continue, input::NewBoard, input::Retry,
                 input::Undo, input::Redo, input::Rewind, input::Assist, input::SetOptions>;

inline bool mayBeginBoard(const Input& input) {
    return isOneOf<input::Continue, input::NewBoard, input::Retry, input::SetOptions>(input);
}

inline bool goesThroughHistory(const Input& input) {
    return isOneOf<input::Undo, input::Redo, input::Rewind>(input);
}

// What came of an input.
struct Outcome {
    Input taken; // as it took effect: a wait that stopped early is only as long as it lasted
    Events events;
};

} // namespace gridchase
