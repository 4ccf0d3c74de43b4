#include "core/formats/saved_json.h"

#include "core/formats/value_json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridchase {

namespace {

template <class Visit>
void forEachRaidField(Visit visit) {
    visit("holes", &RoundupState::holes);
    visit("plates", &RoundupState::plates);
    visit("cheese", &RoundupState::cheese);
    visit("catnip", &RoundupState::catnip);
    visit("bell", &RoundupState::bell);
    visit("waves", &RoundupState::waves);
    visit("wavesBegun", &RoundupState::wavesBegun);
    visit("nextWaveAt", &RoundupState::nextWaveAt);
    visit("lurkers", &RoundupState::queue);
    visit("ratsSent", &RoundupState::ratsSent);
    visit("planks", &RoundupState::planks);
    visit("pens", &RoundupState::pens);
    visit("mouthFullUntil", &RoundupState::mouthFullUntil);
    visit("catnipUntil", &RoundupState::catnipUntil);
    visit("wearsBell", &RoundupState::wearsBell);
    visit("penGoal", &RoundupState::penGoal);
    visit("biggestPen", &RoundupState::biggestPen);
    visit("points", &RoundupState::points);
}

struct RaidWriter {
    template <class Value>
    static QJsonValue write(const Value& value) {
        return toJson(value);
    }
    template <class Item>
    static QJsonValue write(const QList<Item>& items) {
        QJsonArray array;
        for (const Item& item : items)
            array.append(write(item));
        return array;
    }
    static QJsonValue write(bool flag) { return flag; }
    static QJsonValue write(const QList<Wave>& waves) { return describe(waves); }
    static QJsonValue write(const QueuedRat& queued) {
        return QJsonObject{{"hole", toJson(queued.hole)},
                           {"kind", toJson(queued.kind)},
                           {"leavesAt", queued.leavesAt}};
    }
    static QJsonValue write(const Pen& pen) {
        return QJsonObject{
            {"cells", write(pen.cells)}, {"eaten", pen.eaten}, {"shutAt", pen.shutAt}};
    }
};

struct RaidReader {
    template <class Value>
    static void take(const Json& json, Value& value) {
        read(json, value);
    }
    template <class Item>
    static void take(const Json& json, QList<Item>& items) {
        items.clear();
        for (const Json& item : json.list(0, limits::rats))
            take(item, items.emplace_back());
    }
    static void take(const Json& json, bool& flag) { flag = json.flag(); }
    static void take(const Json& json, QList<Wave>& waves) {
        waves = parseWaves(json.text(limits::mebibyte));
    }
    static void take(const Json& json, QueuedRat& queued) {
        read(json["hole"], queued.hole);
        read(json["kind"], queued.kind);
        read(json["leavesAt"], queued.leavesAt);
    }
    static void take(const Json& json, Pen& pen) {
        take(json["cells"], pen.cells);
        pen.eaten = json["eaten"].number(0, limits::rats);
        read(json["shutAt"], pen.shutAt);
    }
};

} // namespace

QJsonValue toJson(World world) {
    return nameOf(world);
}

void read(const Json& json, World& world) {
    world = json.oneOf<World>(worldNames);
}

QJsonValue toJson(const RoundupState& roundup) {
    QJsonObject json;
    forEachRaidField([&](const char* name, auto member) {
        json.insert(QLatin1String(name), RaidWriter::write(roundup.*member));
    });
    return json;
}

void read(const Json& json, RoundupState& roundup) {
    forEachRaidField(
        [&](const char* name, auto member) { RaidReader::take(json[name], roundup.*member); });
}

} // namespace gridchase
