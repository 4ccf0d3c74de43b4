#pragma once

#include "core/formats/saved_game.h"

#include <QJsonObject>

namespace gridchase {

// Headless play: one line of text in, one line of JSON out.
class Interpreter {
public:
    using Saver = std::function<void(const Session&, const QString& path)>;
    // Gets each input that was taken, before its answer is made. Its Errors are not caught.
    using Witness = std::function<void(const Input&)>;

    static constexpr int longestLine = 8192; // characters

    explicit Interpreter(Session session, Saver saver = saveGame, Witness witness = {});

    const Session& session() const { return session_; }

    // The first line, with these fields beyond the state.
    QByteArray greeting(const QJsonObject& fields = {}) { return stateLine(fields); }
    QByteArray answer(const QString& line);

private:
    // Gives the fields that this answer has beyond the state.
    QJsonObject run(const QString& line);
    QString hint();
    QByteArray stateLine(QJsonObject fields);

    Session session_;
    Saver saver_;
    Witness witness_;
    std::optional<Input> taken_; // by the line being answered
    Grid reportedWalls_;
};

} // namespace gridchase
