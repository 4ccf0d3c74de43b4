#pragma once

#include "core/map.h"

#include <variant>

namespace gridchase {

enum class Endpoint : std::uint8_t { First, Second };

namespace command {

struct Tap {
    Direction direction;
};
struct Hold {
    Direction direction;
};
struct Release {};
struct Pass {}; // spends a turn
struct NextLife {};
struct Line { // wall in the editor, a fence in a game
    Cell from;
    Cell to;
};
struct DropFence {};

struct MoveBrush {
    Cell cell;
};
struct SetPoint {
    Endpoint endpoint;
    Cell cell;
};
struct IncludeFirstPoint {
    bool included;
};
struct Stroke {
    Paint paint;
    QList<Cell> through; // the gaps between these are filled
};
struct Resize {
    Size size;
};
struct Clear {};

} // namespace command

using Command =
    std::variant<command::Tap, command::Hold, command::Release, command::Pass, command::NextLife,
                 command::Line, command::DropFence, command::MoveBrush, command::SetPoint,
                 command::IncludeFirstPoint, command::Stroke, command::Resize, command::Clear>;

// Lets std::visit take one lambda for each kind of command.
template <class... Handlers>
struct Cases : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Cases(Handlers...) -> Cases<Handlers...>;

} // namespace gridchase
