#pragma once

#include "core/formats/json.h"
#include "core/model/state.h"

namespace gridchase {

// A field that is newer than the format is optional: a file without it gives its default.
enum class Stored : std::uint8_t { Always, Optional };

// The fields of a saved state, but for the grid, which is stored row by row as "walls".
template <class Visit>
void forEachStoredField(Visit visitField) {
    const auto visit = [&](const char* name, auto member, Stored stored = Stored::Always) {
        visitField(name, member, stored);
    };
    visit("options", &State::options);
    visit("firstLevel", &State::firstLevel);
    visit("status", &State::status);
    visit("random", &State::random);
    visit("cat", &State::cat);
    visit("rats", &State::rats);
    visit("chasers", &State::chasers);
    visit("fish", &State::fish);
    visit("exit", &State::exit);
    visit("fences", &State::fences);
    visit("speeds", &State::speeds);
    visit("keys", &State::keys);
    visit("streak", &State::streak);
    visit("score", &State::score);
    visit("lives", &State::lives);
    visit("ticks", &State::ticks);
    visit("moves", &State::moves);
    visit("deadline", &State::deadline);
    visit("par", &State::par);
    visit("place", &State::place, Stored::Optional);
    visit("raid", &State::raid, Stored::Optional);
    visit("awaited", &State::awaited, Stored::Optional);
    visit("notes", &State::notes, Stored::Optional);
}

// With a `previous` state, only the fields and rows that differ from it are written, and the
// reader needs the same `previous`. That keeps a long history of a large board small.
QJsonObject stateToJson(const State& state, const State* previous);

// Throws unless every value is in range. Whether they fit together is for checkState.
State stateFromJson(const Json& json, const State* previous);

} // namespace gridchase
