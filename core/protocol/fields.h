#pragma once

#include "core/grid/geometry.h"

#include <QJsonArray>
#include <QJsonObject>

#include <string_view>

namespace gridchase {

// An answer's own fields are kept in a list, which is several times quicker to fill and compare
// than a QJsonObject.
struct Field {
    std::string_view name;
    QJsonValue value;

    bool operator==(const Field&) const = default;
};
using Fields = std::vector<Field>;

// The forms that the fields of an answer share.

inline QJsonObject placed(Cell cell, QJsonObject fields = {}) {
    fields.insert(u"x", cell.x);
    fields.insert(u"y", cell.y);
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
