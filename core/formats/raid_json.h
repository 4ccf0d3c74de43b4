#pragma once

#include "core/formats/json.h"
#include "core/model/place.h"
#include "core/model/raid.h"

namespace gridchase {

QJsonValue toJson(Place place);
QJsonValue toJson(const Raid& raid);

// These check types and ranges. Whether it all fits the board is for checkState.
void read(const Json& json, Place& place);
void read(const Json& json, Raid& raid);

} // namespace gridchase
