#include "core/formats/json.h"
#include "core/formats/saved_game.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace gridchase::testing {

class SavedGameTest : public QObject {
    Q_OBJECT

    static Progress reloaded(const Game& game) {
        return parseSavedGame(savedGameBytes(game.progress()), "a.json");
    }

    // Puts a value at a path such as "states/0/cat".
    static QJsonValue with(const QJsonValue& json, const QStringList& path,
                           const QJsonValue& value) {
        if (path.isEmpty())
            return value;
        if (json.isArray()) {
            QJsonArray array = json.toArray();
            const int index = path.first().toInt();
            array.replace(index, with(array.at(index), path.mid(1), value));
            return array;
        }
        QJsonObject object = json.toObject();
        object.insert(path.first(), with(object.value(path.first()), path.mid(1), value));
        return object;
    }

    // The sample game of a mode with one value changed. The value is JSON with single quotes, since
    // moc trips over raw strings; anything else removes the field.
    static QString sampleWith(const QString& mode, const QString& path, const QString& value) {
        const QJsonObject sample =
            QJsonDocument::fromJson(bytesIn(samplePath("game-" + mode + "-v1.json"))).object();
        const QJsonValue parsed =
            QJsonDocument::fromJson('[' + value.toUtf8().replace('\'', '"') + ']').array().at(0);
        return QJsonDocument(with(sample, path.split(u'/'), parsed).toObject()).toJson();
    }

private slots:
    static void aLoadedGameGoesOnExactlyAsTheSavedOne_data() { addModeRows(); }

    static void aLoadedGameGoesOnExactlyAsTheSavedOne() {
        for (const Options& options :
             {seeded(modeOfRow(), 5, 7),
              optionsOn(modeOfRow(), {"; é", "C....W..F", ".##....#.", "R..E...#G"}, "ambush")}) {
            Game game(options);
            Random random{1};
            for (int round = 0; round < 12; ++round) {
                Game loaded(reloaded(game));
                QVERIFY(loaded.progress() == game.progress());
                Random same = random;
                for (int act = 0; act < 6; ++act) {
                    actAtRandom(game, random);
                    actAtRandom(loaded, same);
                }
                QVERIFY(loaded.progress() == game.progress());
            }
        }
    }

    static void undoAndRedoWorkAfterLoading() {
        Game game = gameOn(pursuitMode, pocketPuzzle());
        play(game, "UUR");
        game.undo();
        game.markAssisted();
        Game loaded(reloaded(game));
        QVERIFY(loaded.isAssisted());
        loaded.redo();
        QVERIFY(loaded.state() == game.stateAt(3));
        loaded.returnTo(0);
        QVERIFY(loaded.state() == game.stateAt(0));
    }

    static void aLongHistoryKeepsItsNearestSteps() {
        Game game = gameOn(wallsMode, {"C..F"});
        play(game, QString("RL").repeated(savedSteps + 50));
        game.returnTo(savedSteps + 50);
        const Game loaded(reloaded(game));
        QVERIFY(loaded.state() == game.state());
        QCOMPARE(loaded.moment(), savedSteps);
        QCOMPARE(loaded.lastMoment(), 2 * savedSteps);
    }

    static void theMostPiecesSurviveASave() {
        Options options = seeded(huntMode, limits::seed, limits::level);
        options.rats = limits::rats;
        options.chasers = Pack(limits::chasers, &ambushStrategy);
        const Game game(options);
        QVERIFY(reloaded(game) == game.progress());
    }

    static void whatWouldBeTooLargeToLoadIsNotSaved() {
        Options options = optionsOn(wallsMode, {"CF"});
        // JSON spends six bytes on each control character.
        options.map->comments = {u';' + QString(limits::savedGameBytes / 6, u'\1')};
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("a.json"), "old");
        VERIFY_REFUSED(saveGame(Game(options).progress(), path), "too large");
        QCOMPARE(bytesIn(path), "old");
    }

    static void anInvalidFieldIsNamed_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* mode, const char* path, const char* value,
                            const char* message) {
            QTest::addRow("%s: %s = %s", mode, path, value) << mode << path << value << message;
        };
        row("hunt", "format", "'other'", "not a “gridchase-game” file");
        row("hunt", "version", "0", "“version”");
        row("hunt", "version", "2", "newer Gridchase (format version 2");
        row("hunt", "states", "[]", "“states”");
        row("hunt", "current", "1", "“current”");
        row("hunt", "spareMs", "10", "“spareMs”");
        row("hunt", "assisted", "0", "“assisted”");
        row("hunt", "states/0/cat", "gone", "“cell”");
        row("hunt", "states/0/cat/cell", "[10, 1]", "(10, 1) is outside");
        row("hunt", "states/0/cat/cell", "[-1, 1]", "“cell”");
        row("hunt", "states/0/cat/cell", "[3, 2]", "in the wall at (3, 2)");
        row("hunt", "states/0/cat/from", "[8, 3]", "“from”");
        row("hunt", "states/0/cat/home", "[0, 0]", "in the wall");
        row("hunt", "states/0/cat/facing", "'north'", "“facing”");
        row("hunt", "states/0/cat/energy", "1e9", "“energy”");
        row("hunt", "states/0/rats/0/cell", "[6, 3]", "in the wall");
        row("hunt", "states/0/chasers/0/strategy", "'wolf'", "“wolf”");
        row("hunt", "states/0/chasers/0/trail", "[[99, 0]]", "outside");
        row("hunt", "states/0/score", "-1", "“score”");
        row("hunt", "states/0/score", "1.5", "“score”");
        row("hunt", "states/0/score", "'7'", "“score”");
        row("hunt", "states/0/ticks", "1e300", "“ticks”");
        row("hunt", "states/0/lives", "0", "“lives”");
        row("hunt", "states/0/firstLevel", "100", "“firstLevel”");
        row("hunt", "states/0/random", "'xyz'", "“random”");
        row("hunt", "states/0/speeds/cat", "1001", "“cat”");
        row("hunt", "states/0/keys/taps", "['up', 'up', 'up']", "“taps”");
        row("hunt", "states/0/fences", "[]", "“fences”");
        row("hunt", "states/0/fences/0/cell", "[1, 1]", "“fences”");
        row("hunt", "states/0/fish", "[[1, 1]]", "“fish”");
        row("hunt", "states/0/exit", "[1, 1]", "“exit”");
        row("hunt", "states/0/sketch/cat", "[1, 1]", "“sketch”");
        row("hunt", "states/0/walls/1", "'#..'", "“walls”");
        row("hunt", "states/0/walls/0", "'####?#####'", "“walls”");
        row("hunt", "states/0/walls/0", "null", "“walls”");
        row("hunt", "states/0/options/mode", "'golf'", "“golf”");
        row("hunt", "states/0/options/rats", "10001", "“rats”");
        row("hunt", "states/0/options/size", "'99999x99999'", "size must be");
        row("hunt", "states/0/options/map/lines", "['C?']", "unknown character");
        row("hunt", "states/0/options/map/lines", "['C...', '.']", "“lines”");
        row("pursuit", "states/0/lives", "3", "“lives”");
        row("pursuit", "states/0/status", "'caught'", "“status”");
        row("pursuit", "states/2/walls", "['.']", "outside");
        row("lines", "states/0/sketch/points/1", "[50, 50]", "outside");
        row("lines", "states/0/status", "'won'", "“status”");
    }

    static void anInvalidFieldIsNamed() {
        QFETCH(const QString, mode);
        QFETCH(const QString, path);
        QFETCH(const QString, value);
        QFETCH(const QString, message);
        const QString error =
            errorOf([&] { parseSavedGame(sampleWith(mode, path, value), "a.json"); });
        VERIFY_CONTAINS(error, message);
        QVERIFY(error.startsWith("a.json: "));
    }

    static void aFileCutShortAnywhereIsRefused() {
        const QByteArray whole = bytesIn(samplePath("game-hunt-v1.json")).trimmed();
        QVERIFY(!whole.isEmpty());
        for (int length = 0; length < whole.size(); ++length)
            VERIFY_REFUSED(parseSavedGame(whole.left(length), "a.json"), "a.json: it is cut short");
    }
};

const Suite<SavedGameTest> savedGameSuite;

} // namespace gridchase::testing

#include "saved_game_test.moc"
