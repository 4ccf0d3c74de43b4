#include "core/protocol/state_fields.h"

#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"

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
    const auto group = [&](const RatGroup& each) {
        const Cell hole = state.roundup->holes[each.hole - 1];
        return QJsonObject{{"hole", plain(hole)},
                           {"count", each.count},
                           {"kind", kindName(each.kind)},
                           {"route", listed(routeFrom(state, hole, each.kind, routes), plain)}};
    };
    return {{"in", msUntil(state, state.roundup->nextWaveAt)},
            {"bands", listed(state.roundup->waves[state.roundup->wavesBegun], group)}};
}

} // namespace

Fields withRoundupFields(const State& state, Fields fields) {
    if (!state.roundup)
        return fields;
    const RoundupState& roundup = *state.roundup;
    const auto fence = [&](const Plank& plank) {
        return placed(plank.cell, {{"lasts", msUntil(state, plank.crumblesAt)}});
    };
    const auto pen = [&](const Pen& each) {
        QJsonObject json{{"cells", listed(each.cells, plain)},
                         {"rats", ratsIn(state, each)},
                         {"eaten", each.eaten}};
        if (state.night)
            json.insert("stale", each.isStale);
        return json;
    };
    QJsonObject stars;
    for (const Star star : allStars)
        stars.insert(starNames[indexOf(star)], roundupStars(state).test(indexOf(star)));
    const Fields more{
        {"place", nameOf(state.world)},
        {"holes", listed(roundup.holes, plain)},
        {"cheese", listed(roundup.cheese, plain)},
        {"cheese_left", cheeseLeft(state)},
        {"catnip", listed(roundup.catnip, plain)},
        {"fences", listed(state.fences, fence)},
        {"pens", listed(roundup.pens, pen)},
        {"pen_goal", roundup.penGoal},
        {"wave", roundup.wavesBegun},
        {"waves", roundup.waves.size()},
        {"streak", state.streakLength()},
        {"mouth_full", msUntil(state, roundup.mouthFullUntil)},
        {"on_catnip", msUntil(state, roundup.catnipUntil)},
        {"stars", stars},
    };
    fields.insert(fields.end(), more.begin(), more.end());
    if (roundup.bell)
        fields.push_back({"bell", plain(*roundup.bell)});
    if (roundup.wavesBegun < roundup.waves.size())
        fields.push_back({"next_wave", nextWaveField(state)});
    return fields;
}

QJsonObject withRoundupFields(const State& state, const Rat& rat, QJsonObject fields) {
    if (state.roundup) {
        fields.insert("kind", kindName(rat.kind));
        fields.insert("load", state.roundup->rats[rat.id].load);
        fields.insert("penned", penAt(*state.roundup, rat.cell) != nullptr);
    }
    return fields;
}

QJsonObject withRoundupFields(const State& state, int chaser, QJsonObject fields) {
    if (state.roundup)
        fields.insert("dazed", isDazed(state, chaser));
    return fields;
}

} // namespace gridchase
