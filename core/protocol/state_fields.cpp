#include "core/protocol/state_fields.h"

#include "core/night/charm.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"
#include "core/rules/pace.h"

namespace gridchase {
namespace {

StateFields boardFields(const State& state, bool assisted) {
    const auto chaser = [&](const Chaser& each) {
        const auto index = static_cast<int>(&each - state.chasers.constData());
        return placed(each.cell, withRoundupFields(state, index,
                                                   {{"strategy", each.strategy->name},
                                                    {"speed", paceOf(state, each)}}));
    };
    const auto rat = [&](const Rat& each) {
        return placed(each.cell, withRoundupFields(state, each,
                                                   {{"id", each.id},
                                                    {"facing", nameOf(each.facing)},
                                                    {"wary", kindOf(each.kind).isWary},
                                                    {"speed", state.speeds.rat}}));
    };
    Fields fields{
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
    };
    if (state.exit)
        fields.push_back({"exit", placed(*state.exit)});
    if (state.par)
        fields.push_back({"par", *state.par});
    if (state.deadline)
        fields.push_back({"time_limit", qint64{*state.deadline} * tickMs});
    if (hasPlanks(state))
        fields.push_back({"planks", planksLeft(state)});
    if (state.mode().isChasePuzzle() && state.options.goal != Goal::Exit)
        fields.push_back({"goal", nameOf(state.options.goal)});
    if (state.mode().isTimed)
        fields.push_back(
            {"taps", listed(state.keys.taps, [](Direction tap) { return nameOf(tap); })});
    if (state.keys.held)
        fields.push_back({"held", nameOf(*state.keys.held)});
    if (hasRemoteChaser(state))
        fields.push_back({"awaiting", state.awaited ? QJsonArray{*state.awaited} : QJsonArray()});
    return {withNightFields(state, withRoundupFields(state, std::move(fields))), state.fish,
            state.grid};
}

} // namespace

StateFields stateFields(const Session& session) {
    if (const Game* game = std::get_if<Game>(&session))
        return boardFields(game->state(), game->isAssisted());
    // The protocol shows the brush as "cat".
    const Drawing& drawing = std::get<Editor>(session).drawing();
    State board = boardOf(drawing);
    board.roundup.reset();
    board.cat.cell = drawing.sketch.brush;
    board.cat.facing = drawing.sketch.facing;
    StateFields all = boardFields(board, false);
    all.fields.push_back({"points", listed(drawing.sketch.points, plain)});
    return all;
}

QByteArray cellsText(const QList<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells)
        text.append(text.empty() ? R"({"x":)" : R"(,{"x":)")
            .append(std::to_string(cell.x))
            .append(R"(,"y":)")
            .append(std::to_string(cell.y))
            .push_back('}');
    return '[' + QByteArray::fromStdString(text) + ']';
}

QJsonValue eventsField(const Events& events) {
    return listed(events, [](const Event& event) {
        QJsonObject fields{{"kind", eventNames[static_cast<std::size_t>(event.kind)]},
                           {"points", event.points}};
        if (event.charm != nullptr)
            fields.insert("charm", event.charm->name);
        return placed(event.cell, fields);
    });
}

QJsonValue searchField(const Trace& trace) {
    const std::optional<double> length = trace.length();
    return QJsonObject{{"cost", length ? QJsonValue(*length) : QJsonValue::Null},
                       {"path", QJsonArray()},
                       {"expanded", trace.expansions()}};
}

QJsonValue wallsField(const Grid& grid) {
    return listed(grid.rows(), [](const QByteArray& row) { return QString::fromLatin1(row); });
}

} // namespace gridchase
