#include "core/formats/saved_json.h"

#include "core/formats/value_json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridchase {

namespace {

template <class Visit>
void forEachRoundupField(Visit visit) {
    visit("holes", &RoundupState::holes);
    visit("plates", &RoundupState::plates);
    visit("cheese", &RoundupState::cheese);
    visit("catnip", &RoundupState::catnip);
    visit("bell", &RoundupState::bell);
    visit("waves", &RoundupState::waves);
    visit("wavesBegun", &RoundupState::wavesBegun);
    visit("nextWaveAt", &RoundupState::nextWaveAt);
    visit("lurkers", &RoundupState::queue);

    visit("planks", &RoundupState::planks);
    visit("pens", &RoundupState::pens);
    visit("mouthFullUntil", &RoundupState::mouthFullUntil);
    visit("catnipUntil", &RoundupState::catnipUntil);
    visit("wearsBell", &RoundupState::wearsBell);
    visit("penGoal", &RoundupState::penGoal);
    visit("biggestPen", &RoundupState::biggestPen);
    visit("points", &RoundupState::points);
}

struct FieldWriter {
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
        QJsonObject json{{"cells", write(pen.cells)}, {"eaten", pen.eaten}, {"shutAt", pen.shutAt}};
        if (pen.isStale)
            json.insert("stale", true);
        return json;
    }
};

struct FieldReader {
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
        pen.isStale = json["stale"].flagOrFalse();
    }
};

} // namespace

QJsonValue toJson(World world) {
    return nameOf(world);
}

void read(const Json& json, World& world) {
    world = json.oneOf<World>(worldNames);
}

void addRoundupTo(QJsonObject& json, const RoundupState& roundup) {
    QJsonObject part{{"ratsSent", roundup.rats.size()}};
    forEachRoundupField([&](const char* name, auto member) {
        part.insert(QLatin1String(name), FieldWriter::write(roundup.*member));
    });
    json.insert("raid", part);

    QJsonArray rats;
    for (const QJsonValueRef each : json["rats"].toArray()) {
        QJsonObject rat = each.toObject();
        const RoundupRat& more = roundup.rats[rat["id"].toInt()];
        if (more.load > 0)
            rat.insert("load", more.load);
        if (more.cowered > 0)
            rat.insert("cowered", more.cowered);
        if (more.hasMetFence)
            rat.insert("hasMetFence", true);
        if (more.hasBeenPenned)
            rat.insert("hasBeenPenned", true);
        if (more.waitedAtCheese > 0)
            rat.insert("waitedAtCheese", more.waitedAtCheese);
        if (more.standsUntil > 0)
            rat.insert("standsUntil", more.standsUntil);
        rats.append(rat);
    }
    json.insert("rats", rats);
    QJsonArray chasers;
    for (const QJsonValueRef each : json["chasers"].toArray()) {
        QJsonObject chaser = each.toObject();
        chaser.insert("restsUntil", roundup.restsUntil[chasers.size()]);
        chasers.append(chaser);
    }
    json.insert("chasers", chasers);
}

void readRoundup(const Json& json, State& state) {
    const Json part = json["raid"];
    if (state.mode().roundupRules == nullptr) {
        if (!part.isMissing() || state.roundup)
            part.fail();
        return;
    }
    RoundupState roundup = state.roundup.value_or(RoundupState{});
    roundup.rules = state.mode().roundupRules(state.options);
    if (!part.isMissing() || !state.roundup) {
        forEachRoundupField(
            [&](const char* name, auto member) { FieldReader::take(part[name], roundup.*member); });
        roundup.rats.resize(part["ratsSent"].number(0, limits::rats));
    }
    if (!json["rats"].isMissing()) {
        roundup.rats.fill({});
        for (const Json& rat : json["rats"].list(0, roundup.rats.size()))
            roundup.rats[rat["id"].number(0, static_cast<int>(roundup.rats.size()) - 1)] = {
                static_cast<std::uint8_t>(rat["load"].numberOrZero(wedgesInCheese)),
                static_cast<std::uint8_t>(rat["cowered"].numberOrZero(UINT8_MAX)),
                rat["hasMetFence"].flagOrFalse(),
                rat["hasBeenPenned"].flagOrFalse(),
                static_cast<std::uint8_t>(rat["waitedAtCheese"].numberOrZero(UINT8_MAX)),
                rat["standsUntil"].numberOrZero(2 * limits::counter)};
    }
    if (!json["chasers"].isMissing()) {
        roundup.restsUntil.clear();
        for (const Json& chaser : json["chasers"].list(0, limits::chasers))
            roundup.restsUntil.append(chaser["restsUntil"].numberOrZero(2 * limits::counter));
    }
    state.roundup = roundup;
}

} // namespace gridchase
