#pragma once

#include "core/editor/editor.h"
#include "core/formats/json.h"
#include "core/game/game.h"
#include "core/model/roundup.h"
#include "core/model/state.h"
#include "core/model/world.h"

namespace gridchase {

// A field that is newer than the format is optional: a file without it gives its default.
enum class Stored : std::uint8_t { Always, Optional };

// The fields of a saved state, but for the grid, which is stored row by row as "walls", and
// Roundup's part.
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
    visit("place", &State::world, Stored::Optional);

    visit("awaited", &State::awaited, Stored::Optional);
    visit("notes", &State::notes, Stored::Optional);
}

// With a `previous` state, only the fields and rows that differ from it are written, and the
// reader needs the same `previous`. That keeps a long history of a large board small.
QJsonObject stateToJson(const State& state, const State* previous);

// Throws unless every value is in range. Whether they fit together is for checkState.
State stateFromJson(const Json& json, const State* previous);

QJsonValue toJson(World world);

void read(const Json& json, World& world);

// Roundup's part of a state is stored as "raid", and among the fields of "rats" and "chasers",
// which must be there already. Its rules are not stored, since they follow from the options.
void addRoundupTo(QJsonObject& json, const RoundupState& roundup);
void readRoundup(const Json& json, State& state);
// Night Watch's part, with those fields of Roundup's that only it uses. It is read after Roundup's.
QJsonObject nightToJson(const State& state);
void readNight(const Json& json, State& state);

// Throws an Error unless the parts of a state fit together as the rules leave them: every piece
// on floor, fences where their planks are, and so on.
void checkState(const State& state);

// Throws unless it may stand on that cell.
void requireRoomFor(const Grid& grid, Cell cell, Mover mover);

// With its run and its level's timeline, or with just the state that it is in.
enum class Keep : std::uint8_t { Everything, OnlyThePresent };

QJsonObject gameToJson(const Game& game, Keep keep);
Game gameFromJson(const Json& json);
// There a game was a list of states, one for each move, and had no run.
Game gameFromVersion1(const Json& json);

// The undo and redo steps that a saved drawing keeps, each way.
constexpr int savedSteps = 1000;

QJsonObject editorToJson(const Editor& editor, int mostSteps = savedSteps);
Editor editorFromJson(const Json& json);
// There a drawing was a game whose cat was the brush.
Editor editorFromVersion1(const Json& json);

// Throws unless the brush and the points are on a board of this size.
void checkSketch(const Sketch& sketch, Size size);

} // namespace gridchase
