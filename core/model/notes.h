#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <optional>

namespace gridchase {

enum class Rgb : std::uint32_t {}; // 0xrrggbb

struct MarkedCell {
    Cell cell;
    Rgb colour{};
    int moment = 0; // when it was painted

    bool operator==(const MarkedCell&) const = default;
};

// What a cell is worth to a learner, and where its policy goes from there.
struct CellValue {
    Cell cell;
    std::optional<double> number;
    std::optional<Direction> way;

    bool operator==(const CellValue&) const = default;
};

// What a program shows of its thinking. The rules never read it.
struct Notes {
    QList<MarkedCell> marks; // in reading order, one for a cell
    QList<CellValue> values; // likewise
    QString caption;

    bool operator==(const Notes&) const = default;
};

// A name such as "red", or "#rrggbb". The way back throws an Error that lists the names.
QString describe(Rgb colour);
Rgb parseColour(const QString& text);

// "0.5 up", with "-" for a part that is missing. The way back throws an Error.
QString describe(const CellValue& value);
CellValue parseValue(Cell cell, const QString& number, const QString& way);

} // namespace gridchase
