#pragma once

#include "core/model/state.h"
#include "core/protocol/fields.h"

namespace gridchase {

// These add what a program needs to play Roundup, and nothing in other modes.
Fields withRaidFields(const State& state, Fields fields);
QJsonObject withRaidFields(const State& state, const Rat& rat, QJsonObject fields);
QJsonObject withRaidFields(const State& state, const Chaser& chaser, QJsonObject fields);

} // namespace gridchase
