#include "core/protocol/state_line.h"

#include "core/protocol/fields.h"
#include "core/protocol/raid_fields.h"
#include "core/rules/fences.h"
#include "core/rules/pace.h"
#include "core/strategies/strategy.h"

#include <QJsonArray>

namespace gridchase {
namespace {

QJsonObject boardFields(const State& state, bool assisted) {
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
        {"fish", listed(state.fish, plain)},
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
    return withRaidFields(state, fields);
}

} // namespace

QJsonObject stateFields(const Session& session) {
    if (const Game* game = std::get_if<Game>(&session))
        return boardFields(game->state(), game->isAssisted());
    // The protocol shows the brush as "cat".
    const Drawing& drawing = std::get<Editor>(session).drawing();
    State board = boardOf(drawing);
    board.cat.cell = drawing.sketch.brush;
    board.cat.facing = drawing.sketch.facing;
    QJsonObject fields = boardFields(board, false);
    fields.insert("points", listed(drawing.sketch.points, plain));
    return fields;
}

QJsonValue wallsField(const Grid& grid) {
    return listed(grid.rows(), [](const QByteArray& row) { return QString::fromLatin1(row); });
}

} // namespace gridchase
