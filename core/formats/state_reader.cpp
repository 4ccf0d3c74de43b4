#include "core/bounds.h"
#include "core/formats/map_file.h"
#include "core/formats/state_check.h"
#include "core/formats/state_json.h"
#include "core/modes/mode.h"
#include "core/rules/real_time.h"

namespace gridchase {
namespace {

constexpr int longestName = 1000;
// Not the rules' own numbers, so that tuning those never spoils a saved game.
constexpr int longestRun = 1000; // of planks, trail cells, or catches in a streak
constexpr int latestTick = 2 * limits::counter;

void read(const Json& json, int& number) {
    number = json.number(0, limits::counter);
}

void read(const Json& json, Direction& direction) {
    direction = json.oneOf<Direction>(directionNames);
}

void read(const Json& json, Status& status) {
    status = json.oneOf<Status>(statusNames);
}

void read(const Json& json, Cell& cell) {
    const QList<Json> pair = json.list(2, 2);
    cell = {pair[0].number(0, limits::side - 1), pair[1].number(0, limits::side - 1)};
}

void read(const Json& json, Size& size) {
    size = parseSize(json.text(longestName));
}

void read(const Json& json, Random& random) {
    bool isNumber = false;
    random.bits = json.text(longestName).toULongLong(&isNumber, 16);
    if (!isNumber)
        json.fail();
}

void read(const Json& json, Map& map) {
    constexpr int mostLines = 20'000;
    QStringList lines;
    for (const Json& line : json["lines"].list(1, mostLines))
        lines.append(line.text(limits::mapBytes));
    map = parseMap(lines.join(u'\n'), QStringLiteral("map"));
    // Short rows are filled out, so a long history of ragged maps would take gigabytes.
    if (mapLines(map) != lines)
        json["lines"].fail();
    map.name = json["name"].text(longestName);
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
    rat.wary = json["wary"].flag();
}

void read(const Json& json, Plank& plank) {
    read(json["cell"], plank.cell);
    plank.crumblesAt = json["crumblesAt"].number(0, latestTick);
}

void read(const Json& json, Chaser& chaser);

template <class Item>
void readList(const Json& json, QList<Item>& items, int most) {
    items.clear();
    for (const Json& item : json.list(0, most))
        read(item, items.emplace_back());
}

template <class Item>
void read(const Json& json, std::optional<Item>& item) {
    item.reset();
    if (!json.isNull())
        read(json, item.emplace(Item{}));
}

void read(const Json& json, Chaser& chaser) {
    readActor(json, chaser);
    chaser.strategy = parsePack(json["strategy"].text(longestName)).first();
    read(json["home"], chaser.home);
    readList(json["trail"], chaser.trail, longestRun);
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
    readList(json, fences, longestRun);
}

void read(const Json& json, Options& options) {
    options.mode = parseMode(json["mode"].text(longestName));
    options.seed = static_cast<std::uint32_t>(json["seed"].wideNumber(0, limits::seed));
    options.level = json["level"].number(1, limits::level);
    options.rats = json["rats"].number(1, limits::rats);
    read(json["size"], options.size);
    const QString pack = json["chasers"].text(longestName);
    options.chasers = pack.isEmpty() ? Pack{} : parsePack(pack);
    read(json["map"], options.map);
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
    streak = {json["length"].number(0, longestRun), json["endsAt"].number(0, latestTick)};
}

void read(const Json& json, Sketch& sketch) {
    const QList<Json> points = json["points"].list(2, 2);
    read(points[0], sketch.points[0]);
    read(points[1], sketch.points[1]);
    sketch.includesFirstPoint = json["includesFirstPoint"].flag();
    read(json["cat"], sketch.cat);
}

Grid readGrid(const Json& json, const Grid& previous, bool allowsFences) {
    const auto isTile = [&](char letter) {
        const auto tile = static_cast<Tile>(letter);
        return tile == Tile::Floor || tile == Tile::Wall || (tile == Tile::Fence && allowsFences);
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
    forEachStoredField([&](const char* name, auto member) {
        if (previous == nullptr || !json[name].isMissing())
            read(json[name], state.*member);
    });
    if (previous == nullptr || !json["walls"].isMissing())
        state.grid = readGrid(json["walls"], state.grid, state.mode().hasFences);
    checkState(state);
    return state;
}

} // namespace gridchase
