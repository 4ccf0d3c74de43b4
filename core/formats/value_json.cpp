#include "core/formats/value_json.h"

#include "core/formats/map_file.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"

namespace gridchase {

QJsonValue toJson(int number) {
    return number;
}

void read(const Json& json, int& number) {
    number = json.number(0, limits::counter);
}

QJsonValue toJson(Direction direction) {
    return nameOf(direction);
}

void read(const Json& json, Direction& direction) {
    direction = json.oneOf<Direction>(directionNames);
}

QJsonValue toJson(Cell cell) {
    return QJsonArray{cell.x, cell.y};
}

void read(const Json& json, Cell& cell) {
    const QList<Json> pair = json.list(2, 2);
    cell = {pair[0].number(0, limits::side - 1), pair[1].number(0, limits::side - 1)};
}

QJsonValue toJson(Size size) {
    return describe(size);
}

void read(const Json& json, Size& size) {
    size = parseSize(json.text(longestName));
}

QJsonValue toJson(Piece rat) {
    return QString(QChar::fromLatin1(letterOf(rat)));
}

void read(const Json& json, Piece& rat) {
    const QByteArray letter = json.text(1).toLatin1();
    const std::optional<Piece> kind = letter.isEmpty() ? std::nullopt : ratOf(letter.front());
    if (!kind)
        json.fail();
    rat = *kind;
}

QStringList readLines(const Json& json) {
    QStringList lines;
    for (const Json& line : json.list(0, mostEmbeddedLines))
        lines.append(line.text(limits::mapBytes));
    return lines;
}

QJsonValue toJson(const Map& map) {
    return QJsonObject{{"name", map.name}, {"lines", QJsonArray::fromStringList(mapLines(map))}};
}

void read(const Json& json, Map& map) {
    const QStringList lines = readLines(json["lines"]);
    map = parseEmbeddedMap(lines, QStringLiteral("map"));
    // Short rows are filled out, so a long history of ragged maps would take gigabytes.
    if (mapLines(map) != lines)
        json["lines"].fail();
    map.name = json["name"].text(longestName);
}

QJsonValue toJson(const Options& options) {
    QJsonObject json{{"mode", options.mode->name},   {"seed", qint64{options.seed}},
                     {"level", options.level},       {"rats", options.rats},
                     {"size", toJson(options.size)}, {"chasers", describe(options.chasers)},
                     {"map", toJson(options.map)}};
    if (options.planks > 0)
        json.insert("planks", options.planks);
    if (options.goal != Goal::Exit)
        json.insert("goal", nameOf(options.goal));
    if (options.tier != 1)
        json.insert("tier", options.tier);
    if (options.cat != CatBreed::Ginger)
        json.insert("cat", rowOf(options.cat).name);
    if (options.revision != 1 || options.mode->isNightWatch())
        json.insert("revision", options.revision);
    if (!options.pack.isEmpty())
        json.insert("pack", options.pack);
    return json;
}

void read(const Json& json, Options& options) {
    options.mode = parseMode(json["mode"].text(longestName));
    options.seed = static_cast<std::uint32_t>(json["seed"].wideNumber(0, limits::seed));
    options.level = json["level"].number(1, limits::level);
    options.rats = json["rats"].number(1, limits::rats);
    read(json["size"], options.size);
    const QString chasers = json["chasers"].text(longestName);
    options.chasers = chasers.isEmpty() ? StrategyList{} : parseStrategies(chasers);
    read(json["map"], options.map);
    options.planks = json["planks"].numberOrZero(limits::planks);
    options.goal = json["goal"].isMissing() ? Goal::Exit : json["goal"].oneOf<Goal>(goalNames);
    options.tier = json["tier"].isMissing() ? 1 : json["tier"].number(1, highestTier);
    options.cat =
        json["cat"].isMissing() ? CatBreed::Ginger : parseCat(json["cat"].text(longestName));
    options.revision =
        json["revision"].isMissing() ? 1 : json["revision"].number(1, newestRevision);
    options.pack = json["pack"].isMissing() ? QString() : json["pack"].text(limits::path);
}

} // namespace gridchase
