#pragma once

#include "core/formats/saved_game.h"
#include "core/game/witness.h"
#include "core/protocol/answer_writer.h"
#include "core/protocol/request.h"
#include "core/protocol/running_command.h"

#include <map>

namespace gridchase {

// A program's side of a game: one line of text in, one line of JSON out.
class Interpreter {
public:
    using Saver = std::function<void(const Session&, const QString& path)>;

    // The witness hears of inputs before their answer is made, and its Errors are not caught.
    explicit Interpreter(Session session, Saver saver = saveGame, Witness* witness = nullptr);

    const Session& session() const { return now_.session; }

    // The first line, with these fields beyond the state.
    QByteArray greeting(const QJsonObject& fields = {});
    QByteArray answer(const QString& line);

    // answer() in its parts, for a window that paces the game.
    void begin(const QString& line);
    bool needsTime() const;
    void passTime(int mostMs);
    QByteArray reply();

    // Someone else has a hand in the game, which now stands thus.
    void follow(const Game& game);
    // Gives up the command under way, with this notice in its answer.
    void abandon(const QString& why);
    bool keepsSnapshots() const { return !snapshots_.empty(); }

private:
    // All that a snapshot brings back.
    struct Moment {
        Session session;
        std::optional<RunningCommand> running; // under way, or waiting for a remote chaser
    };
    struct Snapshot {
        Moment moment;
        InputLog witnessed;
    };

    const State& state() const { return std::get<Game>(now_.session).state(); }
    void carryOut(const Request& request);
    void take(const Input& input);
    void takeInput(const Input& input);
    void takeStep(std::optional<Move> move);
    void takeHelp();
    void takeSnapshot();
    void restore(int id);
    std::map<int, Snapshot>::iterator snapshotWith(int id);
    QString hint();
    void tellWitness();

    Moment now_;
    Saver saver_;
    Witness* witness_;
    std::map<int, Snapshot> snapshots_;
    int lastId_ = 0;
    AnswerWriter writer_;

    // Of the line being answered.
    QJsonObject fields_;
    QList<Cell> path_;
    Events events_;
    QList<Input> taken_;
    std::optional<InputLog> restored_;
};

} // namespace gridchase
