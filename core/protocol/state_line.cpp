#include "core/protocol/state_line.h"

#include "core/protocol/fields.h"
#include "core/protocol/raid_fields.h"
#include "core/rules/fences.h"
#include "core/rules/pace.h"
#include "core/rules/remote.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

QJsonObject boardFields(const State& state, bool assisted, FishField& fish) {
    const auto chaser = [&](const Chaser& each) {
        return placed(each.cell, withRaidFields(state, each,
                                                {{"strategy", each.strategy->name},
                                                 {"speed", paceOf(state, each)}}));
    };
    const auto rat = [&](const Rat& each) {
        return placed(each.cell, withRaidFields(state, each,
                                                {{"id", each.id},
                                                 {"facing", nameOf(each.facing)},
                                                 {"wary", kindOf(each.kind).isWary},
                                                 {"speed", state.speeds.rat}}));
    };
    QJsonObject fields{
        {"mode", state.mode().name},
        {"seed", qint64{state.options.seed}},
        {"level", state.options.level},
        {"score", state.score},
        {"lives", state.lives},
        {"width", state.grid.width()},
        {"height", state.grid.height()},
        {"status", statusNames[static_cast<std::size_t>(state.status)]},
        {"time", qint64{state.ticks} * tickMs},
        {"moves", state.moves},
        {"assisted", assisted},
        {"cat", placed(state.cat.cell,
                       {{"facing", nameOf(state.cat.facing)}, {"speed", state.speeds.cat}})},
        {"chasers", listed(state.chasers, chaser)},
        {"rats", listed(state.rats, rat)},
        {"fish", fish.of(state.fish)},
    };
    if (state.exit)
        fields.insert("exit", placed(*state.exit));
    if (state.par)
        fields.insert("par", *state.par);
    if (state.deadline)
        fields.insert("time_limit", qint64{*state.deadline} * tickMs);
    if (hasPlanks(state))
        fields.insert("planks", planksLeft(state));
    if (state.mode().isChasePuzzle() && state.options.goal != Goal::Exit)
        fields.insert("goal", nameOf(state.options.goal));
    if (state.mode().isTimed)
        fields.insert("taps", listed(state.keys.taps, [](Direction tap) { return nameOf(tap); }));
    if (state.keys.held)
        fields.insert("held", nameOf(*state.keys.held));
    if (hasRemoteChaser(state))
        fields.insert("awaiting", state.awaited ? QJsonArray{*state.awaited} : QJsonArray());
    return withRaidFields(state, fields);
}

} // namespace

const QJsonArray& FishField::of(const QList<Cell>& fish) {
    if (fish == fish_)
        return field_;
    const auto [old, now] = std::ranges::mismatch(std::as_const(fish_), fish);
    if (old != fish_.cend() && std::equal(old + 1, fish_.cend(), now, fish.end()))
        field_.removeAt(old - fish_.cbegin());
    else
        field_ = listed(fish, plain);
    fish_ = fish;
    return field_;
}

QJsonObject stateFields(const Session& session, FishField& fish) {
    if (const Game* game = std::get_if<Game>(&session))
        return boardFields(game->state(), game->isAssisted(), fish);
    // The protocol shows the brush as "cat".
    const Drawing& drawing = std::get<Editor>(session).drawing();
    State board = boardOf(drawing);
    board.cat.cell = drawing.sketch.brush;
    board.cat.facing = drawing.sketch.facing;
    QJsonObject fields = boardFields(board, false, fish);
    fields.insert("points", listed(drawing.sketch.points, plain));
    return fields;
}

QJsonValue eventsField(const Events& events) {
    return listed(events, [](const Event& event) {
        return placed(event.cell, {{"kind", eventNames[static_cast<std::size_t>(event.kind)]},
                                   {"points", event.points}});
    });
}

QJsonValue wallsField(const Grid& grid) {
    return listed(grid.rows(), [](const QByteArray& row) { return QString::fromLatin1(row); });
}

} // namespace gridchase
