#pragma once

#include "core/model/state.h"

#include <QJsonObject>

namespace gridchase {

// These add what a program needs to play Roundup, and nothing in other modes.
QJsonObject withRaidFields(const State& state, QJsonObject fields);
QJsonObject withRaidFields(const State& state, const Rat& rat, QJsonObject fields);
QJsonObject withRaidFields(const State& state, const Chaser& chaser, QJsonObject fields);

} // namespace gridchase
