#include "core/protocol/interpreter.h"

#include "core/error.h"
#include "core/formats/game_code.h"
#include "core/protocol/state_line.h"
#include "core/rules/level.h"

#include <QJsonDocument>

namespace gridchase {
namespace {

std::optional<Command> commandNamed(const QString& word, const State& state) {
    if (const auto direction = directionNamed(word))
        return command::Tap{*direction};
    if (word == u"release")
        return command::Release{};
    if (word == u"wait")
        return command::Pass{};
    if (word == u"drop")
        return command::DropFence{};
    if (word == u"point1" || word == u"point2")
        return command::SetPoint{word == u"point1" ? Endpoint::First : Endpoint::Second,
                                 state.cat.cell};
    if (word == u"draw" && !state.mode().isEditor)
        refuseInThisMode(state);
    if (word == u"draw")
        return command::Line{state.sketch.points[0], state.sketch.points[1]};
    return std::nullopt;
}

Cell cellFrom(const QString& x, const QString& y, const Grid& grid) {
    return {static_cast<int>(parseNumber("x", x, 0, grid.width() - 1)),
            static_cast<int>(parseNumber("y", y, 0, grid.height() - 1))};
}

} // namespace

Interpreter::Interpreter(Game game, Saver saver)
    : game_(std::move(game)), saver_(std::move(saver)) {}

QByteArray Interpreter::answer(const QString& line) {
    try {
        return stateLine(run(line));
    } catch (const Error& error) {
        return stateLine({{"error", error.message()}});
    }
}

QJsonObject Interpreter::run(const QString& line) {
    if (line.size() > longestLine)
        throw Error(QStringLiteral("A command has at most %1 characters").arg(longestLine));
    if (line.contains(QChar::Null))
        throw Error(QStringLiteral("A command cannot hold a zero byte; send text as UTF-8"));
    const QStringList words = line.simplified().toLower().split(u' ');
    const QString& verb = words.first();
    const qsizetype arguments = words.size() - 1;
    const Grid& grid = game_.state().grid;

    if (verb == u"hint" && arguments == 0)
        return {{"hint", hint()}};
    if (verb == u"code" && arguments == 0)
        return {{"code", gameCode(game_.state().options)}};
    if (const auto way = directionNamed(words.last()); verb == u"hold" && arguments == 1 && way)
        game_.apply(command::Hold{*way});
    else if (verb == u"wait" && arguments == 1)
        game_.pass(static_cast<int>(parseNumber("wait", words[1], 0, longestWaitMs)));
    else if (verb == u"line" && arguments == 4)
        game_.apply(
            command::Line{cellFrom(words[1], words[2], grid), cellFrom(words[3], words[4], grid)});
    else if (verb == u"set" && arguments == 2)
        set(words[1], words[2]);
    else if (verb == u"save" && arguments > 0)
        saver_(game_.progress(), line.trimmed().mid(verb.size()).trimmed());
    else if (arguments > 0 || !runPlainWord(verb))
        throw Error(QStringLiteral("“%1” is not a command, or has the wrong arguments")
                        .arg(excerpt(line.trimmed())));
    return {};
}

bool Interpreter::runPlainWord(const QString& word) {
    using Action = std::pair<QStringView, void (Game::*)()>;
    static constexpr std::array<Action, 5> actions{{{u"continue", &Game::proceed},
                                                    {u"new", &Game::newBoard},
                                                    {u"retry", &Game::retry},
                                                    {u"undo", &Game::undo},
                                                    {u"redo", &Game::redo}}};
    for (const auto& [name, action] : actions)
        if (word == name) {
            (game_.*action)();
            return true;
        }
    const std::optional<Command> command = commandNamed(word, game_.state());
    if (command)
        game_.apply(*command);
    return command.has_value();
}

void Interpreter::set(const QString& option, const QString& value) {
    Options options = game_.state().options;
    if (option == u"level") {
        options.level = parseLevel(value);
    } else if (option == u"rats") {
        options.rats = parseRats(value);
        if (!game_.mode().hasRats)
            refuseInThisMode(game_.state());
        if (options.map && !options.map->rats.isEmpty())
            throw Error(QStringLiteral("This map places its own rats"));
    } else {
        throw Error(
            QStringLiteral("Only level and rats can be set, not “%1”").arg(excerpt(option)));
    }
    game_.changeOptions(options);
}

QString Interpreter::hint() {
    if (!game_.mode().isPuzzle())
        refuseInThisMode(game_.state());
    requireInPlay(game_.state());
    const Plan plan = game_.mode().solve(game_.state(), {});
    if (plan.verdict == Plan::Verdict::Unknown)
        throw Error(QStringLiteral("unknown: the search reached its cap"));
    if (plan.moves.isEmpty())
        throw Error(QStringLiteral("This cannot be won from here"));
    game_.markAssisted();
    const Move move = plan.moves.first();
    return move ? nameOf(*move) : "wait";
}

void Interpreter::searchForPar() {
    // A level that was just begun lacks its par again; one that has none is not searched twice.
    if (!game_.lacksPar() || searchedForPar_ == game_.state().options)
        return;
    if (const State start = game_.stateAt(0); start.moves == 0)
        game_.learnPar(game_.mode().solve(start, {}));
    if (game_.lacksPar())
        searchedForPar_ = game_.state().options;
}

QByteArray Interpreter::stateLine(QJsonObject fields) {
    searchForPar();
    QJsonObject line = stateFields(game_);
    for (auto field = fields.begin(); field != fields.end(); ++field)
        line.insert(field.key(), field.value());
    if (const Grid& grid = game_.state().grid; grid != std::exchange(reportedWalls_, grid))
        line.insert("walls", wallsField(grid));
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace gridchase
