#pragma once

#include "core/modes/modes.h"
#include "ui/settings/action.h"

#include <QFlags>

namespace gridchase {

enum class Overlay : std::uint8_t { Trails = 1, Sight = 2, Routes = 4, Heat = 8, Zones = 16 };
using Overlays = QFlags<Overlay>;

struct OverlayInfo {
    Overlay overlay;
    Action action;
    const char* legend; // to be translated
    bool Mode::*needs;  // null if it applies to every mode

    bool appliesTo(const Mode& mode) const { return needs == nullptr || mode.*needs; }
};

inline constexpr std::array<OverlayInfo, 5> overlayTable{{
    {Overlay::Trails, Action::Trails, QT_TRANSLATE_NOOP("Text", "Where each chaser has been."),
     &Mode::hasChasers},
    {Overlay::Sight, Action::Sight,
     QT_TRANSLATE_NOOP("Text", "Straight to the cat; dotted past a wall."), &Mode::hasChasers},
    {Overlay::Routes, Action::Routes,
     QT_TRANSLATE_NOOP(
         "Text",
         "Its way if the cat stood still. A ring is its target, a cross is "
         "where it sticks. Against a pack, the cells that the cat can reach first are tinted."),
     &Mode::hasChasers},
    {Overlay::Heat, Action::Heat,
     QT_TRANSLATE_NOOP(
         "Text", "Route length to the cat, from near (red) to far (blue). Zoom in for numbers."),
     nullptr},
    {Overlay::Zones, Action::Zones,
     QT_TRANSLATE_NOOP("Text", "Wary rats flee inside the frame. The filled cell is the mouth."),
     &Mode::hasRats},
}};

} // namespace gridchase
