#pragma once

#include "core/protocol/fields.h"
#include "core/search/trace.h"
#include "core/session/session.h"

namespace gridchase {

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

} // namespace gridchase
