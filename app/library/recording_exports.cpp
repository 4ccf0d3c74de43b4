// What a recording achieved, for whoever must mark it.

#include "app/library/python.h"
#include "core/base/text.h"
#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/model/mode.h"
#include "core/strategies/strategy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridchase {
namespace {

// What decides a board, as it takes effect: to name the usual chasers changes nothing.
QJsonObject settingsOf(const State& state) {
    const Options& options = state.options;
    const Mode& mode = state.mode();
    StrategyList chasers;
    for (const Chaser& chaser : state.chasers)
        chasers.append(chaser.strategy);
    Options mapOnly;
    mapOnly.mode = &mode;
    mapOnly.map = options.map;
    const bool choosesRats = mode.hasRats && !options.mapPlaces(Role::Rat);
    return {{"map", options.map ? variantCode(mapOnly).section(u'-', -1) : QString()},
            {"mode", mode.name},
            {"seed", qint64{options.seed}},
            {"level", options.level},
            {"size", describe(state.grid.size())},
            {"chasers", describe(chasers)},
            {"rats", choosesRats ? options.rats : 0},
            {"planks", mode.isChasePuzzle() ? options.planks : 0},
            {"goal", mode.isChasePuzzle() ? nameOf(options.goal) : ""},
            {"tier", mode.isNightWatch() ? options.tier : 0},
            {"cat", mode.isNightWatch() ? rowOf(options.cat).name : ""}};
}

// The boards that a game goes through, and each of its wins on them.
class BoardLog {
public:
    explicit BoardLog(const Game& game) : options_(game.state().options) { beginBoard(game); }

    void follow(const Game& game) {
        if (game.state().options != options_ || isResumed(game) != wasResumed_) {
            endBoard();
            beginBoard(game);
        }
        const State& state = game.state();
        const bool hasWon = state.status == Status::Won;
        if (hasWon && !hadWon_)
            wins_.append(QJsonObject{{"moves", state.moves},
                                     {"time", state.ticks * tickMs},
                                     {"score", state.score},
                                     {"is_assisted", game.isAssisted()}});
        hadWon_ = hasWon;
    }

    QJsonArray finish() {
        endBoard();
        return boards_;
    }

private:
    static bool isResumed(const Game& game) {
        return !std::holds_alternative<Options>(game.run().start);
    }

    void beginBoard(const Game& game) {
        options_ = game.state().options;
        wasResumed_ = isResumed(game);
        hadWon_ = false;
        board_ = {{"settings", settingsOf(game.state())},
                  {"is_timed", game.mode().isTimed},
                  {"is_resumed", wasResumed_}};
    }

    void endBoard() {
        board_.insert("wins", std::exchange(wins_, {}));
        boards_.append(board_);
    }

    Options options_;
    bool wasResumed_ = false;
    bool hadWon_ = false;
    QJsonObject board_;
    QJsonArray wins_;
    QJsonArray boards_;
};

} // namespace

// As JSON, from this text or else from the file of that name. It searches for no par, so the
// score of a puzzle is not the real one.
GRIDCHASE_EXPORT PythonObject* gridchaseAchievements(const char* text, const char* name) {
    return guarded([&] {
        constexpr int digits = 32;
        const QString path = QString::fromUtf8(name);
        const RecordingFile file = text != nullptr ? RecordingFile(QString::fromUtf8(text), path)
                                                   : RecordingFile::load(path);
        Session session = startSession(file.start());
        Game* game = std::get_if<Game>(&session);
        if (game == nullptr)
            throw Error(QStringLiteral("%1 is a recording of the editor, not of a game").arg(path));
        BoardLog log(*game);
        log.follow(*game);
        InputLog inputs; // in one form, however the file was saved
        file.forEachInput([&](const Input& input) {
            throwIfInterrupted();
            inputs.add(input);
            game->submit(input);
            log.follow(*game);
        });
        const QString whole = QString::fromUtf8(recordingHead(file.start()) + inputs.text());
        const QJsonObject found{{"boards", log.finish()}, {"digest", digestOf({whole}, digits)}};
        return toBytes(QJsonDocument(found).toJson(QJsonDocument::Compact));
    });
}

} // namespace gridchase
