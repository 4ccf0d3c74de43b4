#pragma once

#include "core/session/session.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridchase {

// Fish are many and change one at a time, so the field is kept from line to line.
class FishField {
public:
    const QJsonArray& of(const QList<Cell>& fish);

private:
    QList<Cell> fish_;
    QJsonArray field_;
};

// The fields of a headless answer, but for "walls". They are a promise to other programs: add to
// them, but never rename or remove one.
QJsonObject stateFields(const Session& session, FishField& fish);

QJsonValue wallsField(const Grid& grid);
QJsonValue eventsField(const Events& events);

} // namespace gridchase
