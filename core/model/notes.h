#pragma once

#include "core/grid/geometry.h"

#include <QString>

namespace gridchase {

enum class Rgb : std::uint32_t {}; // 0xrrggbb

struct MarkedCell {
    Cell cell;
    Rgb colour{};
    int moment = 0; // when it was painted

    bool operator==(const MarkedCell&) const = default;
};

// What a program shows of its thinking. The rules never read it.
struct Notes {
    QList<MarkedCell> marks; // in reading order, one for a cell
    QString caption;

    bool operator==(const Notes&) const = default;
};

// A name such as "red", or "#rrggbb". The way back throws an Error that lists the names.
QString describe(Rgb colour);
Rgb parseColour(const QString& text);

} // namespace gridchase
