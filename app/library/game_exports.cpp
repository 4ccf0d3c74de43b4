// A game that speaks the protocol, exactly as --headless does.

#include "app/headless.h"
#include "app/library/python.h"
#include "core/base/parsing.h"
#include "core/formats/recording_file.h"
#include "core/protocol/game_copy.h"
#include "core/protocol/interpreter.h"
#include "core/strategies/strategy.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace gridchase {
namespace {

// The search for a par can take seconds, and the original of a copy has made it already.
class CopyHost : public HeadlessHost {
public:
    explicit CopyHost(const Game& game) : HeadlessHost(game), original_(game.state().options) {}

    void settle() override {
        if (optionsOf(session()) != original_)
            HeadlessHost::settle();
    }

private:
    Options original_;
};

} // namespace

class GameHandle : public Handle {
public:
    GameHandle(std::unique_ptr<Host> ownHost, QJsonObject fields)
        : host(std::move(ownHost)), interpreter(*host), greeting(std::move(fields)) {}

    QByteArray answer(const QString& line) {
        constexpr int msBetweenSignals = 200; // of game time
        const Exclusive exclusive(isBusy_);
        interpreter.begin(line);
        interpreter.passTime(msBetweenSignals);
        while (interpreter.needsTime()) {
            if (isInterrupted()) {
                interpreter.abandon(QStringLiteral("The last command was interrupted"));
                throw Interrupted{};
            }
            interpreter.passTime(msBetweenSignals);
        }
        try {
            return interpreter.reply();
        } catch (const Error& error) {
            throw GameEnded(error.message()); // its recording cannot be written
        }
    }

    std::unique_ptr<Host> host;
    Interpreter interpreter;
    QJsonObject greeting;

private:
    std::atomic<bool> isBusy_ = false;
};

// From a JSON list of the words of a command line.
GRIDCHASE_EXPORT GameHandle* gridchaseStart(const char* options) {
    return guarded([&] {
        QStringList words{"gridchase", "--headless"};
        for (const auto& word : QJsonDocument::fromJson(options).array())
            words.append(word.toString());
        try {
            const Arguments arguments = parseCommandLine(words);
            if (!arguments.session)
                throw Error(QStringLiteral("these options start no game"));
            // Python may change its working directory while the game goes on.
            const QString record = QFileInfo(arguments.recordPath).absoluteFilePath();
            return new GameHandle(std::make_unique<HeadlessHost>(*arguments.session, record),
                                  greetingFields(arguments));
        } catch (const Error& error) {
            throw GameEnded(error.message());
        }
    });
}

GRIDCHASE_EXPORT GameHandle* gridchaseStartFromCopy(const char* text) {
    return guarded([&] {
        const GameCopy copy = parseCopy(QString::fromUtf8(text));
        auto* game = new GameHandle(std::make_unique<CopyHost>(copy.game), {});
        game->interpreter.resume(copy.running);
        return game;
    });
}

GRIDCHASE_EXPORT PythonObject* gridchaseGreeting(GameHandle* game) {
    return guarded([&] { return toBytes(game->interpreter.greeting(game->greeting)); });
}

GRIDCHASE_EXPORT PythonObject* gridchaseAsk(GameHandle* game, const char* line,
                                            std::ptrdiff_t length) {
    return guarded([&] { return toBytes(game->answer(QString::fromUtf8(line, length))); });
}

// Of the run so far, as far as a recording can hold it.
GRIDCHASE_EXPORT PythonObject* gridchaseRecording(const GameHandle* game) {
    return guarded([&] {
        const Session& session = game->host->session();
        const Game* played = std::get_if<Game>(&session);
        const Recording run = played != nullptr ? played->run() : recordingOf(session);
        return toBytes(QByteArray(recordingHead(run.start) + run.inputs.text()));
    });
}

GRIDCHASE_EXPORT bool gridchaseMapNamesMode(const GameHandle* game) {
    const std::optional<Map>& map = optionsOf(game->host->session()).map;
    return map && map->header.mode != nullptr;
}

// Their names, with spaces between.
GRIDCHASE_EXPORT PythonObject* gridchaseStrategies() {
    return guarded([] { return toBytes(namesIn(strategies()).join(u' ').toUtf8()); });
}

} // namespace gridchase
