#pragma once

#include "core/game/session.h"
#include "core/grid/geometry.h"
#include "core/model/state.h"
#include "core/search/trace.h"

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

// What a headless answer says of the state. The fields are a promise to other programs: add to
// them, but never rename or remove one.
struct StateFields {
    Fields fields;
    // These two are long and seldom change, so they are compared before they are written.
    QList<Cell> fish;
    Grid walls;

    bool operator==(const StateFields&) const = default;
};

StateFields stateFields(const Session& session);

// As JSON text, which for a long list takes a fraction of the time and memory of a QJsonArray.
QByteArray cellsText(const QList<Cell>& cells);
QJsonValue wallsField(const Grid& grid);
QJsonValue eventsField(const Events& events);
// Its path is left empty, for the AnswerWriter.
QJsonValue searchField(const Trace& trace);

// These add what a program needs to play Roundup, and nothing in other modes.
Fields withRoundupFields(const State& state, Fields fields);
Fields withNightFields(const State& state, Fields fields);
QJsonObject withRoundupFields(const State& state, const Rat& rat, QJsonObject fields);
QJsonObject withRoundupFields(const State& state, int chaser, QJsonObject fields);

} // namespace gridchase
