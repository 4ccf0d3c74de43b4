#pragma once

#include "core/grid/geometry.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridchase {

// The forms that the fields of an answer share.

inline QJsonObject placed(Cell cell, QJsonObject fields = {}) {
    fields.insert("x", cell.x);
    fields.insert("y", cell.y);
    return fields;
}

template <class List, class Describe>
QJsonArray listed(const List& items, Describe describe) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(describe(item));
    return array;
}

inline QJsonObject plain(Cell cell) {
    return placed(cell);
}

} // namespace gridchase
