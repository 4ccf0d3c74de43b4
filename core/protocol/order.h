#pragma once

#include "core/model/input.h"
#include "core/search/method.h"

#include <QJsonArray>

namespace gridchase {

namespace order {

struct Step {
    std::optional<Move> move; // none: the reference cat's
};
struct Snapshot {};
struct Restore {
    int id;
};
struct Forget {
    int id;
};
struct Brief {
    bool isOn;
};
struct Search {
    Method method;
    Cell start;
    Cell goal;
};
struct ShowState {};
struct Help {};
struct Hint {};
struct Code {};
struct Save {
    QString path;
};

} // namespace order

// A line from a program. Only inputs go into a recording; a step does so as those that it comes to.
using Order = std::variant<Input, order::Step, order::Snapshot, order::Restore, order::Forget,
                           order::Brief, order::Search, order::ShowState, order::Help, order::Hint,
                           order::Code, order::Save>;

constexpr int longestOrder = 8192; // characters

// Throws an Error that says what is wrong. Cells must lie within `board`.
Order parseOrder(const QString& line, Size board);

// [{command, meaning}]
QJsonArray helpField();

} // namespace gridchase
