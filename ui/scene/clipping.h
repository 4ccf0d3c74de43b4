#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>

namespace gridchase {

// The part of a line within a box. Qt would work out every dot of a dotted line, in view or not.
inline std::optional<QLineF> clipped(QLineF line, QRectF box) {
    double first = 0;
    double last = 1;
    const auto keepBetween = [&](double start, double run, double low, double high) {
        if (run == 0)
            return start >= low && start <= high;
        first = std::max(first, ((run > 0 ? low : high) - start) / run);
        last = std::min(last, ((run > 0 ? high : low) - start) / run);
        return first < last;
    };
    if (!keepBetween(line.x1(), line.dx(), box.left(), box.right()) ||
        !keepBetween(line.y1(), line.dy(), box.top(), box.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(first), line.pointAt(last));
}

} // namespace gridchase
