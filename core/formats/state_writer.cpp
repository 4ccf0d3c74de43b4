#include "core/formats/saved_json.h"
#include "core/formats/value_json.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

using gridchase::toJson;

QJsonValue toJson(Status status) {
    return statusNames[static_cast<std::size_t>(status)];
}

// As text, because a JSON number cannot hold 64 bits.
QJsonValue toJson(Random random) {
    return QString::number(random.bits, 16);
}

QJsonObject actorJson(const Actor& actor) {
    return {{"cell", toJson(actor.cell)}, {"from", toJson(actor.from)}, {"energy", actor.energy}};
}

QJsonValue toJson(const Cat& cat) {
    QJsonObject json = actorJson(cat);
    json.insert("facing", toJson(cat.facing));
    json.insert("home", toJson(cat.home));
    return json;
}

QJsonValue toJson(const Rat& rat) {
    QJsonObject json = actorJson(rat);
    json.insert("id", rat.id);
    json.insert("facing", toJson(rat.facing));
    json.insert("kind", toJson(rat.kind));
    return json;
}

QJsonValue toJson(const Plank& plank) {
    return QJsonObject{{"cell", toJson(plank.cell)}, {"crumblesAt", plank.crumblesAt}};
}

QJsonValue toJson(const MarkedCell& mark) {
    return QJsonArray{toJson(mark.cell), describe(mark.colour), mark.moment};
}

QJsonValue toJson(const CellValue& value) {
    return QJsonArray{toJson(value.cell), describe(value)};
}

QJsonValue toJson(const Chaser& chaser);

template <class Item>
QJsonValue toJson(const QList<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(toJson(item));
    return array;
}

QJsonValue toJson(const Chaser& chaser) {
    QJsonObject json = actorJson(chaser);
    json.insert("strategy", chaser.strategy->name);
    json.insert("home", toJson(chaser.home));
    json.insert("trail", toJson(chaser.trail));
    if (const auto [place, count] = chaser.memory; chaser.memory != Memory{})
        json.insert("memory", QJsonArray{place.x, place.y, count});
    if (chaser.sentTo)
        json.insert("sentTo", toJson(*chaser.sentTo));
    return json;
}

QJsonValue toJson(const Speeds& speeds) {
    return QJsonObject{{"cat", speeds.cat}, {"rat", speeds.rat}, {"chaser", speeds.chaser}};
}

QJsonValue toJson(const Keys& keys) {
    return QJsonObject{{"taps", toJson(keys.taps)}, {"held", toJson(keys.held)}};
}

QJsonValue toJson(const Streak& streak) {
    return QJsonObject{{"length", streak.length}, {"endsAt", streak.endsAt}};
}

QJsonValue toJson(const Notes& notes) {
    QJsonObject json{{"marks", toJson(notes.marks)}, {"caption", notes.caption}};
    if (!notes.values.isEmpty())
        json.insert("values", toJson(notes.values));
    return json;
}

// A row that is the same as before is null.
QJsonArray rowsJson(const Grid& grid, const Grid& previous) {
    QJsonArray rows;
    for (int y = 0; y < grid.height(); ++y) {
        const QByteArray& row = grid.rows()[y];
        rows.append(row == previous.rows().value(y) ? QJsonValue(QJsonValue::Null)
                                                    : QJsonValue(QLatin1String(row)));
    }
    return rows;
}

} // namespace

QJsonObject stateToJson(const State& state, const State* previous) {
    const State blank;
    QJsonObject json;
    forEachStoredField([&](const char* name, auto member, Stored stored) {
        if (previous != nullptr ? previous->*member != state.*member
                                : stored == Stored::Always || blank.*member != state.*member)
            json.insert(QLatin1String(name), toJson(state.*member));
    });
    if (state.roundup) {
        json.insert("rats", toJson(state.rats));
        json.insert("chasers", toJson(state.chasers));
        addRoundupTo(json, *state.roundup);
    }
    if (state.night)
        json.insert("night", nightToJson(state));
    if (previous == nullptr || previous->grid != state.grid)
        json.insert("walls", rowsJson(state.grid, previous != nullptr ? previous->grid : Grid()));
    return json;
}

} // namespace gridchase
