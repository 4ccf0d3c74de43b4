#pragma once

#include "core/model/input.h"
#include "core/search/method.h"

#include <QJsonArray>

namespace gridchase {

namespace request {

struct Step {
    std::optional<Move> move; // none: the reference cat's
};
struct Copy {};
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
struct Share {};
struct Save {
    QString path;
};

} // namespace request

// A line from a program. Only inputs go into a recording; a step does so as those that it comes to.
using Request =
    std::variant<Input, request::Step, request::Snapshot, request::Restore, request::Forget,
                 request::Brief, request::Search, request::ShowState, request::Help, request::Hint,
                 request::Code, request::Share, request::Save, request::Copy>;

constexpr int longestRequest = 8192; // characters

// Throws an Error that says what is wrong. Cells must lie within `board`.
Request parseRequest(const QString& line, Size board);

// [{command, meaning}]
QJsonArray helpField();

} // namespace gridchase
