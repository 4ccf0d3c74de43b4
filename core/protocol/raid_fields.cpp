#include "core/protocol/raid_fields.h"

#include "core/model/mode.h"
#include "core/raid/cheese.h"
#include "core/raid/pens.h"
#include "core/raid/raiders.h"
#include "core/raid/stalkers.h"
#include "core/raid/stars.h"

namespace gridchase {

namespace {

qint64 msUntil(const State& state, int tick) {
    return qint64{std::max(0, tick - state.ticks)} * tickMs;
}

QString kindName(Piece kind) {
    return QChar::fromLatin1(letterOf(kind));
}

QJsonObject nextWaveField(const State& state) {
    RouteCache routes;
    const auto band = [&](const Band& each) {
        const Cell hole = state.raid.holes[each.hole - 1];
        return QJsonObject{{"hole", plain(hole)},
                           {"count", each.count},
                           {"kind", kindName(each.kind)},
                           {"route", listed(routeFrom(state, hole, each.kind, routes), plain)}};
    };
    return {{"in", msUntil(state, state.raid.nextWaveAt)},
            {"bands", listed(state.raid.waves[state.raid.wavesBegun], band)}};
}

} // namespace

Fields withRaidFields(const State& state, Fields fields) {
    if (!state.mode().hasRaids)
        return fields;
    const Raid& raid = state.raid;
    const auto fence = [&](const Plank& plank) {
        return placed(plank.cell, {{"lasts", msUntil(state, plank.crumblesAt)}});
    };
    const auto pen = [&](const Pen& each) {
        return QJsonObject{{"cells", listed(each.cells, plain)},
                           {"rats", ratsIn(state, each)},
                           {"eaten", each.eaten}};
    };
    QJsonObject stars;
    for (const Feat feat : feats)
        stars.insert(featNames[static_cast<std::size_t>(feat)], hasAchieved(state, feat));
    const Fields more{
        {"place", nameOf(state.place)},
        {"holes", listed(raid.holes, plain)},
        {"cheese", listed(raid.cheese, plain)},
        {"cheese_left", cheeseLeft(state)},
        {"catnip", listed(raid.catnip, plain)},
        {"fences", listed(state.fences, fence)},
        {"pens", listed(raid.pens, pen)},
        {"pen_goal", raid.penGoal},
        {"wave", raid.wavesBegun},
        {"waves", raid.waves.size()},
        {"streak", state.ticks < state.streak.endsAt ? state.streak.length : 0},
        {"mouth_full", msUntil(state, raid.mouthFullUntil)},
        {"on_catnip", msUntil(state, raid.catnipUntil)},
        {"stars", stars},
    };
    fields.insert(fields.end(), more.begin(), more.end());
    if (raid.bell)
        fields.push_back({"bell", plain(*raid.bell)});
    if (raid.wavesBegun < raid.waves.size())
        fields.push_back({"next_wave", nextWaveField(state)});
    return fields;
}

QJsonObject withRaidFields(const State& state, const Rat& rat, QJsonObject fields) {
    if (state.mode().hasRaids) {
        fields.insert("kind", kindName(rat.kind));
        fields.insert("load", rat.load);
        fields.insert("penned", penAt(state.raid, rat.cell) != nullptr);
    }
    return fields;
}

QJsonObject withRaidFields(const State& state, const Chaser& chaser, QJsonObject fields) {
    if (state.mode().hasRaids)
        fields.insert("dazed", isDazed(state, chaser));
    return fields;
}

} // namespace gridchase
