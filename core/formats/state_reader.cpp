#include "core/formats/saved_json.h"
#include "core/formats/value_json.h"
#include "core/model/mode.h"
#include "core/rules/fences.h"
#include "core/rules/real_time.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

using gridchase::read;

// Not the rules' own numbers, so that tuning those never spoils a saved game.
constexpr int mostInARow = 1000; // of planks, trail cells, or catches in a streak
constexpr int latestTick = 2 * limits::counter;

void read(const Json& json, Status& status) {
    status = json.oneOf<Status>(statusNames);
}

void read(const Json& json, Random& random) {
    bool isNumber = false;
    random.bits = json.text(longestName).toULongLong(&isNumber, 16);
    if (!isNumber)
        json.fail();
}

void readActor(const Json& json, Actor& actor) {
    read(json["cell"], actor.cell);
    read(json["from"], actor.from);
    actor.energy = json["energy"].number(0, diagonalStepEnergy + stepEnergy);
}

void read(const Json& json, Cat& cat) {
    readActor(json, cat);
    read(json["facing"], cat.facing);
    read(json["home"], cat.home);
}

void read(const Json& json, Rat& rat) {
    readActor(json, rat);
    rat.id = json["id"].number(0, limits::rats);
    read(json["facing"], rat.facing);
    if (json["kind"].isMissing()) { // version 1 had two kinds
        rat.kind = json["wary"].flag() ? Piece::WaryRat : Piece::Rat;
        return;
    }
    read(json["kind"], rat.kind);
}

void read(const Json& json, Plank& plank) {
    read(json["cell"], plank.cell);
    plank.crumblesAt = json["crumblesAt"].number(0, latestTick);
}

void read(const Json& json, MarkedCell& mark) {
    const QList<Json> parts = json.list(3, 3);
    read(parts[0], mark.cell);
    mark.colour = parseColour(parts[1].text(longestName));
    read(parts[2], mark.moment);
}

void read(const Json& json, CellValue& value) {
    const QList<Json> parts = json.list(2, 2);
    const QString text = parts[1].text(longestName);
    value = parseValue({}, text.section(u' ', 0, 0), text.section(u' ', 1));
    read(parts[0], value.cell);
}

void read(const Json& json, Chaser& chaser);

template <class Item>
void readList(const Json& json, QList<Item>& items, int most) {
    items.clear();
    for (const Json& item : json.list(0, most))
        read(item, items.emplace_back());
}

void read(const Json& json, Chaser& chaser) {
    readActor(json, chaser);
    chaser.strategy = parseStrategy(json["strategy"].text(longestName));
    read(json["home"], chaser.home);
    readList(json["trail"], chaser.trail, mostInARow);
    if (!json["sentTo"].isMissing())
        read(json["sentTo"], chaser.sentTo);
    if (json["memory"].isMissing())
        return;
    const QList<Json> memory = json["memory"].list(3, 3);
    const auto part = [&](int index) { return memory[index].number(-limits::side, limits::side); };
    chaser.memory = {{part(0), part(1)}, memory[2].number(-limits::counter, limits::counter)};
}

void read(const Json& json, QList<Rat>& rats) {
    readList(json, rats, limits::rats);
}

void read(const Json& json, QList<Chaser>& chasers) {
    readList(json, chasers, limits::chasers);
}

void read(const Json& json, QList<Cell>& fish) {
    readList(json, fish, limits::fish);
}

void read(const Json& json, QList<Plank>& fences) {
    readList(json, fences, mostInARow);
}

void read(const Json& json, Speeds& speeds) {
    speeds = {json["cat"].number(0, stepEnergy), json["rat"].number(0, stepEnergy),
              json["chaser"].number(0, stepEnergy)};
}

void read(const Json& json, Keys& keys) {
    readList(json["taps"], keys.taps, mostWaitingTaps);
    read(json["held"], keys.held);
}

void read(const Json& json, Streak& streak) {
    streak = {json["length"].number(0, mostInARow), json["endsAt"].number(0, latestTick)};
}

void read(const Json& json, Notes& notes) {
    readList(json["marks"], notes.marks, limits::markedCells);
    notes.values.clear();
    if (!json["values"].isMissing())
        readList(json["values"], notes.values, limits::markedCells);
    notes.caption = oneLine(json["caption"].text(limits::caption));
}

Grid readGrid(const Json& json, const Grid& previous, const Mode& mode) {
    const auto isTile = [&](char letter) {
        return findTile(letter) != nullptr && (!isFence(static_cast<Tile>(letter)) ||
                                               ((mode.hasFences || mode.isChasePuzzle()) &&
                                                static_cast<Tile>(letter) == fenceTileOf(mode)));
    };
    QList<QByteArray> rows;
    for (const Json& item : json.list(1, limits::side)) {
        const QByteArray row =
            item.isNull() ? previous.rows().value(rows.size()) : item.text(limits::side).toLatin1();
        rows.append(row);
        if (row.isEmpty() || row.size() != rows.first().size() ||
            (!item.isNull() && !std::ranges::all_of(row, isTile)))
            json.fail();
    }
    return Grid(rows);
}

} // namespace

State stateFromJson(const Json& json, const State* previous) {
    State state = previous != nullptr ? *previous : State{};
    forEachStoredField([&](const char* name, auto member, Stored stored) {
        if ((previous == nullptr && stored == Stored::Always) || !json[name].isMissing())
            read(json[name], state.*member);
    });
    if (previous == nullptr || !json["walls"].isMissing())
        state.grid = readGrid(json["walls"], state.grid, state.mode());
    readRoundup(json, state);
    readNight(json["night"], state);
    return state;
}

} // namespace gridchase
