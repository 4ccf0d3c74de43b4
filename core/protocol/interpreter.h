#pragma once

#include "core/formats/saved_game.h"
#include "core/protocol/answer_writer.h"
#include "core/protocol/host.h"
#include "core/protocol/request.h"
#include "core/protocol/running_command.h"

#include <map>

namespace gridchase {

// A program's side of a game: one line of text in, one line of JSON out.
class Interpreter {
public:
    using Saver = std::function<void(const Session&, const QString& path)>;

    explicit Interpreter(Host& host, Saver saver = saveGame)
        : host_(host), saver_(std::move(saver)) {}

    const Session& session() const { return host_.session(); }
    // The first line, with these fields beyond the state.
    QByteArray greeting(const QJsonObject& fields = {});
    QByteArray answer(const QString& line);

    // answer() in its parts, for a window that paces the game.
    void begin(const QString& line);
    bool needsTime() const;
    void passTime(int mostMs);
    QByteArray reply();

    // Someone else has a hand in the game, and may have changed it.
    void expectChange() { writer_.expectChange(); }
    // Takes over the command that a remote chaser had interrupted when the game was copied.
    void resume(const std::optional<RunningCommand>& running) { running_ = running; }
    // Gives up the command under way, with this notice in its answer.
    void abandon(const QString& why);
    bool keepsSnapshots() const { return !snapshots_.empty(); }

private:
    struct Snapshot {
        Host::Snapshot game;
        std::optional<RunningCommand> running;
    };

    const State& state() const { return std::get<Game>(session()).state(); }
    void carryOut(const Request& request);
    Input take(const Input& input);
    void takeInput(const Input& input);
    void takeStep(std::optional<Move> move);
    void takeHelp();
    void takeSnapshot();
    void restore(int id);
    std::map<int, Snapshot>::iterator snapshotWith(int id);
    QString hint();

    Host& host_;
    Saver saver_;
    std::optional<RunningCommand> running_; // under way, or waiting for a remote chaser
    std::map<int, Snapshot> snapshots_;
    int lastId_ = 0;
    AnswerWriter writer_;

    // Of the line being answered.
    QJsonObject fields_;
    QList<Cell> path_;
    Events events_;
};

} // namespace gridchase
