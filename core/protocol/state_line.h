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

// As JSON text, since a QJsonArray of them would take most of a step's time.
QByteArray fishField(const QList<Cell>& fish);
QJsonValue wallsField(const Grid& grid);
QJsonValue eventsField(const Events& events);
QJsonValue searchField(const Trace& trace);

} // namespace gridchase
