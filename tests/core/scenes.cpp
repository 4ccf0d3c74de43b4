#include "tests/core/scenes.h"

#include "core/modes/modes.h"
#include "core/night/charm.h"
#include "tests/support/errors.h"

#include <QJsonDocument>

namespace gridchase::testing {

State sceneOn(const Mode& mode, const Rows& rows, Speeds speeds, const QString& chasers) {
    State state = stateOn(mode, rows, chasers);
    state.status = Status::Playing;
    state.speeds = speeds;
    for (Rat& rat : state.rats) {
        rat.facing = Direction::Left;
        rat.energy = 0;
    }
    return state;
}

Game roundupOn(const QString& waves, const Rows& rows, const QString& chasers) {
    State state = sceneOn(roundupMode, Rows{"waves: " + waves} + rows,
                          {.cat = 200, .rat = 100, .chaser = 50}, chasers);
    state.roundup->nextWaveAt = 0;
    state.roundup->restsUntil.fill(0);
    return gameFrom(state);
}

Events waitTicks(Game& game, int ticks) {
    return game.submit(input::Advance{ticks * tickMs}).events;
}

Events run(Game& game, Direction way, int steps) {
    game.submit(command::Hold{way});
    const Events events = waitTicks(game, steps * stepEnergy / game.state().speeds.cat - 1);
    game.submit(command::Release{});
    return events;
}

int countOf(const Events& events, Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

namespace {

Cell anyCell(Size board, Random& random) {
    return {random.below(board.width), random.below(board.height)};
}

} // namespace

Command randomCommand(Size board, Random& random) {
    const Direction way = random.pick(directions);
    return random.pick(std::vector<Command>{
        command::Tap{way}, command::Tap{way}, command::Hold{way}, command::Release{},
        command::SkipTurn{}, command::NextLife{},
        command::Line{anyCell(board, random), anyCell(board, random)}, command::DropFence{},
        command::CallWave{}, command::Pick{random.pick(charms())},
        command::ChaserStep{0, offset(way)}, command::ChaserStep{0, {random.between(-1, 1), 1}},
        command::Mark{Rgb{random.oneIn(2) ? 0xffffffU : 0x1234U}, {anyCell(board, random)}},
        command::SetValues{
            QList<CellValue>(random.below(2), {anyCell(board, random), -1.0 / 3, way})},
        random.oneIn(2) ? Command(command::Mark{}) : command::Say{": Ζωή <b>"}});
}

Edit randomEdit(Size board, Random& random) {
    const auto cell = [&] { return anyCell(board, random); };
    const MapHeader header{
        "A \"title\": Ζωή", {}, random.pick(modes()), {random.pick(strategies())}, random.oneIn(2)};
    return random.pick(std::vector<Edit>{
        edit::Stroke{random.pick(allPaints()), {cell(), cell()}},
        edit::Stroke{random.pick(allPaints()), {cell()}},
        edit::Stroke{Piece::Chaser, {cell()}, random.pick(strategies())},
        edit::SetPoint{Endpoint::Second, cell()}, edit::SetPoint{Endpoint::First},
        edit::MoveBrush{cell()}, edit::IncludeFirstPoint{random.oneIn(2)}, edit::DrawLine{},
        edit::Resize{{random.between(1, 20), random.between(1, 20)}}, edit::Clear{},
        edit::SetHeader{header}});
}

Input randomInput(Size board, Random& random) {
    const int roll = random.below(100);
    if (roll < 40)
        return randomCommand(board, random);
    if (roll < 55)
        return randomEdit(board, random);
    if (roll < 80)
        return input::Advance{random.below(400)};
    if (roll < 98)
        return random.pick(std::vector<Input>{input::Continue{}, input::Continue{1}, input::Undo{},
                                              input::Undo{}, input::Redo{},
                                              input::Rewind{random.below(400)}});
    return random.pick(std::vector<Input>{
        input::NewBoard{}, input::NewBoard{7}, input::Retry{},
        input::SetOptions{.chasers = StrategyList{&remoteStrategy}}, input::Assist{},
        input::SetOptions{.level = random.between(1, 9)},
        input::SetOptions{.seed = 5, .size = Size{9, 7}, .chasers = StrategyList{&axisStrategy}},
        input::SetOptions{.rats = 3,
                          .size = std::make_optional(std::optional<Size>()),
                          .chasers = StrategyList{}}});
}

QList<Input> actAtRandom(Session& session, Random& random, int count) {
    QList<Input> taken;
    for (; count > 0; --count) {
        errorOf([&] {
            taken.append(
                submit(session, randomInput(gridchase::gridOf(session).size(), random)).taken);
        });
        searchForPar(session);
    }
    return taken;
}

QJsonObject ask(Interpreter& interpreter, const QString& commands) {
    QByteArray answer;
    for (const QString& command : commands.split(u','))
        answer = interpreter.answer(command);
    return QJsonDocument::fromJson(answer).object();
}

const State& stateOf(const Interpreter& interpreter) {
    return std::get<Game>(interpreter.session()).state();
}

QString compact(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return list.mid(1).chopped(1).replace('"', '\'');
}

bool isSame(const Session& one, const Session& other) {
    if (const Game* game = std::get_if<Game>(&one))
        return game->attempt() == std::get<Game>(other).attempt() &&
               game->run() == std::get<Game>(other).run();
    return std::get<Editor>(one) == std::get<Editor>(other);
}

Rows pocketPuzzle() {
    return {"###########", //
            "#.........#", //
            "#...##....#", //
            "#C..#...GE#", //
            "#...##....#", //
            "#.........#", //
            "###########"};
}

} // namespace gridchase::testing
