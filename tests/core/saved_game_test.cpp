#include "core/formats/saved_game.h"
#include "core/formats/saved_json.h"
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

    static Session reloaded(const Session& session) {
        return parseSavedGame(savedGameBytes(session), "a.json");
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
            QJsonDocument::fromJson(bytesIn(samplePath("game-" + mode + ".json"))).object();
        const QJsonValue parsed =
            QJsonDocument::fromJson('[' + value.toUtf8().replace('\'', '"') + ']').array().at(0);
        return QJsonDocument(with(sample, path.split(u'/'), parsed).toObject()).toJson();
    }

private slots:
    static void aLoadedGameGoesOnExactlyAsTheSavedOne_data() { addModeRows(); }

    static void aLoadedGameGoesOnExactlyAsTheSavedOne() {
        for (const Options& options :
             {seededRow(5, 7),
              optionsOn(modeOfRow(), {"; é", "C....W..F", ".##....#.", "R..E...#G"}, "ambush")}) {
            Session session = startSession(options);
            Random random{1};
            for (int round = 0; round < 12; ++round) {
                Session loaded = reloaded(session);
                QVERIFY(isSame(loaded, session));
                Random same = random;
                actAtRandom(session, random, 20);
                actAtRandom(loaded, same, 20);
                QVERIFY(isSame(loaded, session));
            }
        }
    }

    static void undoAndRedoWorkAfterLoading() {
        Game game = gameOn(wallsMode, {"C..F"});
        play(game, QString("RUL").repeated(1500));
        game.submit(input::Rewind{1501});
        game.submit(input::Assist{});
        Game loaded = std::get<Game>(reloaded(game));
        QVERIFY(loaded.isAssisted());
        for (const int moment : {0, 1, 777, 1502, 3000}) {
            loaded.submit(input::Rewind{moment});
            QVERIFY(loaded.state() == game.stateAt(moment));
        }
    }

    static void aTimedGameKeepsItsTimeline() {
        Game game = gameOn(huntMode, {"C........#G#R", ".........###."});
        for (int round = 0; round < 100; ++round) {
            game.submit(command::Hold{round % 2 == 0 ? Direction::Right : Direction::Left});
            game.submit(input::Advance{1234});
        }
        const Game loaded = std::get<Game>(reloaded(game));
        for (const int tick : {0, 1, 4321, game.moment() - 300, game.moment() - 1})
            QVERIFY(loaded.stateAt(tick) == game.stateAt(tick) &&
                    loaded.stateAt(tick).ticks == tick);
    }

    static void aLongDrawingKeepsItsNearestSteps() {
        Editor editor(optionsOn(linesMode, {"C..F"}));
        for (int step = 0; step < 2 * savedSteps + 100; ++step)
            editor.submit(edit::Stroke{Piece::Cat, {{step % 3, 0}}});
        editor.submit(input::Rewind{savedSteps + 50});
        const Editor loaded = std::get<Editor>(reloaded(editor));
        QVERIFY(loaded.drawing() == editor.drawing());
        QCOMPARE(loaded.moment(), savedSteps);
        QCOMPARE(loaded.lastMoment(), 2 * savedSteps);
    }

    static void aDrawingsFileGrowsWithItsStrokesNotItsRows() {
        constexpr int side = 400;
        constexpr int strokes = 40;
        Editor editor(Options{.mode = &linesMode, .size = Size{side, side}});
        for (int x = 1; x <= strokes; ++x)
            editor.submit(command::Line{{x, 1}, {side - 1 - x, side - 2}});
        QVERIFY(savedGameBytes(editor).size() < side * side + strokes * side * 15);
        QVERIFY(isSame(reloaded(editor), editor));
    }

    static void evenTheLargestStepIsSaved() {
        const QList<QByteArray> rows(limits::side, QByteArray("#.").repeated(limits::side / 2));
        Editor editor(Options{.mode = &linesMode, .map = Map{Grid(rows)}});
        editor.submit(input::NewBoard{});
        Editor loaded = std::get<Editor>(reloaded(editor));
        loaded.submit(input::Undo{});
        QVERIFY(loaded.drawing().map.grid.rows() == rows);
    }

    static void aDrawingMayBeAllWall() {
        Editor editor(optionsOn(linesMode, {"C.."}));
        editor.submit(edit::Stroke{Tile::Wall, {{0, 0}, {2, 0}}});
        QVERIFY(isSame(reloaded(editor), editor));
        // Version 1 could leave such a map in the options, and then refused its own file.
        const QString old = sampleWith("lines-v1", "states/0/options/map/lines", "['###']");
        QCOMPARE(std::get<Editor>(parseSavedGame(old, "a.json")).drawing().map.grid.width(), 10);
    }

    static void aChasersMemorySurvivesASave() {
        State state = stateOn(pursuitMode, {"C..G"});
        state.chasers[0].memory = {{2, -1}, -7};
        QVERIFY(std::get<Game>(reloaded(gameFrom(state))).state() == state);
    }

    static void theMostPiecesSurviveASave() {
        Options options = seeded(huntMode, limits::seed, limits::level);
        options.rats = limits::rats;
        options.chasers = StrategyList(limits::chasers, &ambushStrategy);
        const Game game(options);
        QVERIFY(isSame(reloaded(game), game));
    }

    static void whatWouldBeTooLargeToLoadIsNotSaved() {
        Options options = optionsOn(wallsMode, {"CF"});
        // JSON spends six bytes on each control character.
        options.map->comments = {u';' + QString(limits::savedGameBytes / 6, u'\1')};
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("a.json"), "old");
        VERIFY_REFUSED(saveGame(Game(options), path), "too large");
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
        row("hunt-v1", "format", "'other'", "not a “gridchase-game” file");
        row("hunt-v1", "version", "0", "“version”");
        row("hunt-v1", "version", "3", "newer Gridchase (format version 3");
        row("hunt-v1", "states", "[]", "“states”");
        row("hunt-v1", "current", "1", "“current”");
        row("hunt-v1", "spareMs", "10", "“spareMs”");
        row("hunt-v1", "assisted", "0", "“assisted”");
        row("hunt-v1", "states/0/cat", "gone", "“cell”");
        row("hunt-v1", "states/0/cat/cell", "[10, 1]", "(10, 1) is outside");
        row("hunt-v1", "states/0/cat/cell", "[-1, 1]", "“cell”");
        row("hunt-v1", "states/0/cat/cell", "[3, 2]", "in the wall at (3, 2)");
        row("hunt-v1", "states/0/cat/from", "[8, 3]", "“from”");
        row("hunt-v1", "states/0/cat/home", "[0, 0]", "in the wall");
        row("hunt-v1", "states/0/cat/facing", "'north'", "“facing”");
        row("hunt-v1", "states/0/cat/energy", "1e9", "“energy”");
        row("hunt-v1", "states/0/rats/0/cell", "[6, 3]", "in the wall");
        row("hunt-v1", "states/0/chasers/0/strategy", "'wolf'", "“wolf”");
        row("hunt-v1", "states/0/chasers/0/trail", "[[99, 0]]", "outside");
        row("hunt-v1", "states/0/score", "-1", "“score”");
        row("hunt-v1", "states/0/score", "1.5", "“score”");
        row("hunt-v1", "states/0/score", "'7'", "“score”");
        row("hunt-v1", "states/0/ticks", "1e300", "“ticks”");
        row("hunt-v1", "states/0/lives", "0", "“lives”");
        row("hunt-v1", "states/0/firstLevel", "100", "“firstLevel”");
        row("hunt-v1", "states/0/random", "'xyz'", "“random”");
        row("hunt-v1", "states/0/speeds/cat", "1001", "“cat”");
        row("hunt-v1", "states/0/keys/taps", "['up', 'up', 'up']", "“taps”");
        row("hunt-v1", "states/0/fences", "[]", "“fences”");
        row("hunt-v1", "states/0/fences/0/cell", "[1, 1]", "“fences”");
        row("hunt-v1", "states/0/fish", "[[1, 1]]", "“fish”");
        row("hunt-v1", "states/0/exit", "[1, 1]", "“exit”");
        row("hunt-v1", "states/0/walls/1", "'#..'", "“walls”");
        row("hunt-v1", "states/0/walls/0", "'####?#####'", "“walls”");
        row("hunt-v1", "states/0/walls/0", "null", "“walls”");
        row("hunt-v1", "states/0/options/mode", "'golf'", "“golf”");
        row("hunt-v1", "states/0/options/rats", "10001", "“rats”");
        row("hunt-v1", "states/0/options/size", "'99999x99999'", "size must be");
        row("hunt-v1", "states/0/options/map/lines", "['C?']", "unknown character");
        row("hunt-v1", "states/0/options/map/lines", "['C...', '.']", "“lines”");
        row("pursuit-v1", "states/0/lives", "3", "“lives”");
        row("pursuit-v1", "states/0/status", "'caught'", "“status”");
        row("pursuit-v1", "states/2/walls", "['.']", "outside");
        row("lines-v1", "states/0/sketch/points/1", "[50, 50]", "outside");
        row("lines-v1", "states/0/status", "'won'", "“status”");
        row("pursuit-v1", "states/1/moves", "7", "“states”");
        row("hunt-v2", "state/rats/0/kind", "'C'", "“kind”");
        row("hunt-v2", "state/chasers/0/memory", "[1]", "“memory”");
        row("hunt-v2", "state/options/mode", "'lines'", "“walls”");
        row("hunt-v2", "lastMoment", "151", "“lastMoment”");
        row("hunt-v2", "checkpoints", "[]", "“checkpoints”");
        row("hunt-v2", "checkpoints/1/ticks", "0", "“checkpoints”");
        row("hunt-v2", "commands", "'5 up\\n4 up'", "“commands”");
        row("hunt-v2", "commands", "'5 retry'", "“commands”");
        row("hunt-v2", "run/inputs", "'fly'", "“fly”");
        row("lines-v2", "drawing/brush", "[50, 1]", "outside");
        row("lines-v2", "drawing/options/mode", "'hunt'", "“mode”");
        row("lines-v2", "undo/0/changes", "'9 0 ##'", "“changes”");
        row("lines-v2", "undo/0/changes", "'0 0 ='", "“changes”");
        row("lines-v2", "undo/0/width", "1", "“changes”");
        row("lines-v2", "undo/0/comments", "['C..']", "“comments”");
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
