#pragma once

#include "core/model/map.h"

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

} // namespace gridchase
