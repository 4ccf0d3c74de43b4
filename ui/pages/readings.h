#pragma once

#include "core/editor/drawing.h"
#include "ui/art/figure.h"

namespace gridchase {

// One thing in the status display.
struct StatusReading {
    QString label;
    QString value;
    std::optional<Figure::Kind> icon;
    int full = 1;  // icons in a row
    int empty = 0; // faint ones after them
    bool isUrgent = false;

    bool operator==(const StatusReading&) const = default;

    bool isBadge() const { return value.isEmpty() && !icon; }
};

QList<StatusReading> readingsOf(const State& state);
QList<StatusReading> readingsOf(const Size& size, const Sketch& sketch);

} // namespace gridchase
