#pragma once

#include "core/session/session.h"

#include <QJsonObject>

namespace gridchase {

// The fields of a headless answer, but for "walls". They are a promise to other programs: add to
// them, but never rename or remove one.
QJsonObject stateFields(const Session& session);

QJsonValue wallsField(const Grid& grid);

} // namespace gridchase
