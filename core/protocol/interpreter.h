#pragma once

#include "core/formats/saved_game.h"
#include "core/session/game.h"

#include <QJsonObject>

namespace gridchase {

// Headless play: one line of text in, one line of JSON out.
class Interpreter {
public:
    using Saver = std::function<void(const Progress&, const QString& path)>;

    static constexpr int longestLine = 8192; // characters
    static constexpr int longestWaitMs = 86'400'000;

    explicit Interpreter(Game game, Saver saver = saveGame);

    const Game& game() const { return game_; }

    QByteArray greeting() { return stateLine({}); }
    QByteArray answer(const QString& line);

private:
    // Gives the fields that this answer has beyond the state.
    QJsonObject run(const QString& line);
    bool runPlainWord(const QString& word);
    void set(const QString& option, const QString& value);
    QString hint();
    void searchForPar();
    QByteArray stateLine(QJsonObject fields);

    Game game_;
    Saver saver_;
    Grid reportedWalls_;
    std::optional<Options> searchedForPar_;
};

} // namespace gridchase
