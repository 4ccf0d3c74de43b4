#pragma once

#include "core/model/piece.h"

#include <QList>
#include <QString>

namespace gridchase {

// Rats of one kind that leave one hole in a line.
struct RatGroup {
    int count = 1;
    Piece kind = Piece::Rat;
    int hole = 0; // counted from 1 in reading order; 0 takes the holes in turn

    bool operator==(const RatGroup&) const = default;
};

// Its groups set out together, and those of one hole one behind the other.
using Wave = QList<RatGroup>;

// "6, 8@2, 5W@1+1K@1", and the way back, which throws an Error that shows the form.
QString describe(const QList<Wave>& waves);
QList<Wave> parseWaves(const QString& text);

} // namespace gridchase
