#pragma once

#include "ui/settings/action.h"

namespace gridchase {

enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    BackButton,
    StartButton,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger
};

// As they are printed on most pads, in the order of the enum.
inline constexpr std::array padButtonNames{"A",     "B",  "X",  "Y",  "Back",
                                           "Start", "LB", "RB", "LT", "RT"};

struct PadBinding {
    PadButton button;
    Action action;
};

// On a board, a button does the first of its actions that is possible.
inline constexpr std::array padBindings{
    PadBinding{PadButton::A, Action::Confirm},
    PadBinding{PadButton::A, Action::Use},
    PadBinding{PadButton::B, Action::Leave},
    PadBinding{PadButton::StartButton, Action::Pause},
    PadBinding{PadButton::X, Action::Undo},
    PadBinding{PadButton::X, Action::CallWave},
    PadBinding{PadButton::Y, Action::Hint},
    PadBinding{PadButton::Y, Action::Replay},
    PadBinding{PadButton::Y, Action::NextTool},
    PadBinding{PadButton::LeftShoulder, Action::Point1},
    PadBinding{PadButton::RightShoulder, Action::Point2},
    PadBinding{PadButton::LeftTrigger, Action::Retry},
};

constexpr const char* nameOf(PadButton button) {
    return padButtonNames[static_cast<std::size_t>(button)];
}

} // namespace gridchase
