#include "core/formats/raid_json.h"

#include "core/formats/value_json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridchase {

namespace {

template <class Visit>
void forEachRaidField(Visit visit) {
    visit("holes", &Raid::holes);
    visit("plates", &Raid::plates);
    visit("cheese", &Raid::cheese);
    visit("catnip", &Raid::catnip);
    visit("bell", &Raid::bell);
    visit("waves", &Raid::waves);
    visit("wavesBegun", &Raid::wavesBegun);
    visit("nextWaveAt", &Raid::nextWaveAt);
    visit("lurkers", &Raid::lurkers);
    visit("ratsSent", &Raid::ratsSent);
    visit("planks", &Raid::planks);
    visit("pens", &Raid::pens);
    visit("mouthFullUntil", &Raid::mouthFullUntil);
    visit("catnipUntil", &Raid::catnipUntil);
    visit("wearsBell", &Raid::wearsBell);
    visit("penGoal", &Raid::penGoal);
    visit("biggestPen", &Raid::biggestPen);
    visit("points", &Raid::points);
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
    static QJsonValue write(const Lurker& lurker) {
        return QJsonObject{{"hole", toJson(lurker.hole)},
                           {"kind", toJson(lurker.kind)},
                           {"leavesAt", lurker.leavesAt}};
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
    static void take(const Json& json, Lurker& lurker) {
        read(json["hole"], lurker.hole);
        read(json["kind"], lurker.kind);
        read(json["leavesAt"], lurker.leavesAt);
    }
    static void take(const Json& json, Pen& pen) {
        take(json["cells"], pen.cells);
        pen.eaten = json["eaten"].number(0, limits::rats);
        read(json["shutAt"], pen.shutAt);
    }
};

} // namespace

QJsonValue toJson(Place place) {
    return nameOf(place);
}

void read(const Json& json, Place& place) {
    place = json.oneOf<Place>(placeNames);
}

QJsonValue toJson(const Raid& raid) {
    QJsonObject json;
    forEachRaidField([&](const char* name, auto member) {
        json.insert(QLatin1String(name), RaidWriter::write(raid.*member));
    });
    return json;
}

void read(const Json& json, Raid& raid) {
    forEachRaidField(
        [&](const char* name, auto member) { RaidReader::take(json[name], raid.*member); });
}

} // namespace gridchase
