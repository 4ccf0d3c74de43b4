#include "core/formats/saved_json.h"

#include "core/formats/value_json.h"
#include "core/game/input_text.h"

#include <QStringTokenizer>

namespace gridchase {
namespace {

// Each state from version 1 stays as a jump, and play adds more.
constexpr int mostCheckpoints = 2 * mostVersion1States;

// How many checkpoints can go with a state like this before a save stops being quick.
int affordableCheckpoints(const State& state) {
    constexpr qsizetype mostItems = 8000;
    constexpr qsizetype most = 60;
    const qsizetype items =
        1 + state.rats.size() + (state.roundup ? state.roundup->queue.size() : 0) +
        (state.fish.size() + state.notes.marks.size() + state.notes.values.size()) / 4 +
        state.chasers.size() * 8;
    return static_cast<int>(std::min(most, mostItems / items));
}

// One a line, after its moment: "230 hold left".
QString commandsText(const QList<Timeline::TimedCommand>& commands) {
    QString text;
    for (const auto& [moment, command] : commands)
        text += QString::number(moment) + u' ' + describe(command) + u'\n';
    return text;
}

QList<Timeline::TimedCommand> readCommands(const Json& json, int first, int last) {
    QList<Timeline::TimedCommand> commands;
    const QString text = json.text(limits::savedGameBytes);
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const qsizetype gap = std::max<qsizetype>(0, line.indexOf(u' '));
        const int moment = line.left(gap).toInt();
        const Input input = parseInput(line.mid(gap).toString());
        if (!std::holds_alternative<Command>(input) || moment < first || moment > last ||
            commands.size() == limits::recordedInputs)
            json.fail();
        commands.append({first = moment, std::get<Command>(input)});
    }
    return commands;
}

QJsonObject attemptToJson(const Attempt& attempt) {
    const State& state = attempt.state;
    QJsonArray checkpoints;
    State previous = state;
    for (const auto& checkpoint :
         attempt.timeline.sparseCheckpoints(affordableCheckpoints(state))) {
        QJsonObject json = stateToJson(checkpoint.state, &previous);
        if (checkpoint.isJump)
            json.insert("jump", true);
        checkpoints.append(json);
        previous = checkpoint.state;
    }
    return {{"state", stateToJson(state, nullptr)},
            {"checkpoints", checkpoints},
            {"commands", commandsText(attempt.timeline.commands())},
            {"lastMoment", attempt.timeline.last()},
            {"spareMs", attempt.spareMs},
            {"assisted", attempt.assisted},
            {"fromFile", attempt.isFromFile}};
}

State checkedState(const Json& json, const State* previous) {
    const State state = stateFromJson(json, previous);
    checkState(state);
    if (previous != nullptr && state.options != previous->options)
        json["options"].fail();
    return state;
}

Attempt withTimeline(const State& state, const Timeline& timeline, const Json& json) {
    return {state, timeline, json["spareMs"].number(0, tickMs - 1), json["assisted"].flag(),
            json["fromFile"].flagOrFalse()};
}

Attempt attemptFromJson(const Json& json) {
    const State state = checkedState(json["state"], nullptr);
    // A timed game has no moments ahead of it; a puzzle has those that can be redone.
    const int last = json["lastMoment"].number(
        state.moment(), state.moment() + (state.mode().isTimed ? 0 : limits::recordedInputs));
    QList<Timeline::Checkpoint> checkpoints;
    for (const Json& item : json["checkpoints"].list(1, mostCheckpoints)) {
        const bool isFirst = checkpoints.isEmpty();
        const State then = checkedState(item, isFirst ? &state : &checkpoints.last().state);
        if (isFirst ? then.moment() > state.moment()
                    : then.moment() <= checkpoints.last().moment || then.moment() > last)
            item.fail();
        checkpoints.append({then.moment(), then, isFirst || !item["jump"].isMissing()});
    }
    const auto commands = readCommands(json["commands"], checkpoints.first().moment, last);
    return withTimeline(state, {checkpoints, commands, last}, json);
}

// The map and the mode never change within a run, so the other options are all that it needs.
QJsonObject runToJson(const Recording& run) {
    QJsonObject json{{"inputs", QString::fromUtf8(run.inputs.text())},
                     {"cutShort", run.isCutShort}};
    if (const Options* start = std::get_if<Options>(&run.start)) {
        Options options = *start;
        options.map.reset();
        json.insert("options", toJson(options));
    } else {
        json.insert("from", attemptToJson(std::get<Attempt>(run.start)));
    }
    return json;
}

Recording runFromJson(const Json& json, const Options& now) {
    Recording run{now, {}, json["cutShort"].flag()};
    if (json["from"].isMissing()) {
        auto& options = std::get<Options>(run.start);
        read(json["options"], options);
        options.map = now.map;
        options.mode = now.mode;
    } else {
        run.start = attemptFromJson(json["from"]);
    }
    const QString text = json["inputs"].text(limits::savedGameBytes);
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts))
        run.inputs.add(parseInput(line.toString()));
    return run;
}

} // namespace

QJsonObject gameToJson(const Game& game, Keep keep) {
    Attempt attempt = game.attempt();
    if (keep == Keep::OnlyThePresent)
        attempt.timeline = Timeline(attempt.state);
    QJsonObject json = attemptToJson(attempt);
    // A run that begins just here need not say so.
    if (keep == Keep::Everything && game.run() != Recording{attempt})
        json.insert("run", runToJson(game.run()));
    return json;
}

Game gameFromJson(const Json& json) {
    const Attempt attempt = attemptFromJson(json);
    if (json["run"].isMissing())
        return Game(attempt);
    return {attempt, runFromJson(json["run"], attempt.state.options)};
}

Game gameFromVersion1(const Json& json) {
    QList<Timeline::Checkpoint> moves;
    for (const Json& item : json["states"].list(1, mostVersion1States)) {
        const State state = checkedState(item, moves.isEmpty() ? nullptr : &moves.last().state);
        if (!moves.isEmpty() && (state.mode().isTimed || state.moment() != moves.last().moment + 1))
            json["states"].fail();
        moves.append({state.moment(), state, true});
    }
    const int current = json["current"].number(0, static_cast<int>(moves.size()) - 1);
    return Game(withTimeline(moves[current].state, {moves, {}, moves.last().moment}, json));
}

} // namespace gridchase
