#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace gridchase {

// These throw an Error that names `what` and the text.

std::int64_t parseNumber(const QString& what, const QString& text, std::int64_t low,
                         std::int64_t high);

inline int parseInt(const QString& what, const QString& text, int low, int high) {
    return static_cast<int>(parseNumber(what, text, low, high));
}

// The place of the text among the names, in any letter case.
int parseChoice(const QString& what, const QString& text, const QStringList& names);

// "on" or "off"
bool parseSwitch(const QString& what, const QString& text);

// The names in a table of pointers to rows.
template <class Table>
QStringList namesIn(const Table& table) {
    QStringList names;
    for (const auto* row : table)
        names.append(row->name);
    return names;
}

} // namespace gridchase
