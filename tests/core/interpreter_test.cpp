#include "core/protocol/interpreter.h"
#include "core/rules/fences.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridchase::testing {

class InterpreterTest : public QObject {
    Q_OBJECT

    // Commands are separated by commas. Gives the last answer.
    static QJsonObject ask(Interpreter& interpreter, const QString& commands) {
        QByteArray answer;
        for (const QString& command : commands.split(u','))
            answer = interpreter.answer(command);
        return QJsonDocument::fromJson(answer).object();
    }

    // With single quotes, since moc trips over raw strings.
    static QString compact(const QJsonValue& value) {
        const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return list.mid(1).chopped(1).replace('"', '\'');
    }

    static Rows corridor() { return {"C.F.E#G#R", ".....####"}; }

private slots:
    static void aCommandShowsInTheAnswer_data() {
        QTest::addColumn<QString>("modeName");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* mode, const char* commands, const char* field,
                            const char* value) {
            QTest::addRow("%s: %s: %s", mode, commands, field)
                << mode << commands << field << value;
        };
        row("walls", "  DOWN\r", "cat", "{'facing':'down','speed':0,'x':0,'y':1}");
        row("walls", "right", "fish", "[{'x':2,'y':0}]");
        row("walls", "right,right", "status", "'won'");
        row("walls", "right,right,continue", "level", "2");
        row("walls", "right,down,undo", "moves", "1");
        row("walls", "right,undo,redo", "moves", "1");
        row("walls", "right,retry", "moves", "0");
        row("walls", "hint", "hint", "'right'");
        row("walls", "hint", "assisted", "true");
        row("pursuit", "wait", "moves", "1");
        row("pursuit", "wait", "exit", "{'x':4,'y':0}");
        row("pursuit", "wait", "chasers", "[{'speed':0,'strategy':'sight','x':6,'y':0}]");
        row("pursuit", "wait,new", "par", "4");
        row("lines", "point1,right,right,down,point2", "points", "[{'x':0,'y':0},{'x':2,'y':1}]");
        row("lines", "point1,right,right,point2,draw", "walls", "['.##..#.#.','.....####']");
        row("lines", "line 0 1 2 1", "walls", "['.....#.#.','.##..####']");
        row("hunt", "line 0 1 2 1", "walls", "['.....#.#.','===..####']");
        row("hunt", "right,wait 10,drop", "walls", "['=....#.#.','=....####']");
        row("hunt", "wait 500", "time", "0");
        row("hunt", "up,wait 7,wait 7,wait 7", "time", "20");
        row("hunt", "hold right,wait 2000", "moves", "4");
        row("hunt", "hold right,wait 10,release,wait 2000", "moves", "1");
        row("hunt", "up,wait 50,set level 12", "level", "12");
        row("hunt", "up,wait 50,set level 12", "status", "'ready'");
        row("ghost", "right,right,wait 5000", "status", "'won'");
    }

    static void aCommandShowsInTheAnswer() {
        QFETCH(const QString, commands);
        QFETCH(const QString, field);
        QFETCH(const QString, value);
        Interpreter interpreter(startSession(optionsOn(modeOfRow(), corridor())));
        interpreter.greeting();
        const QJsonObject answer = ask(interpreter, commands);
        QCOMPARE(answer["error"].toString(), "");
        QCOMPARE(compact(answer[field]), value);
    }

    static void aRefusalSaysWhyAndChangesNothing_data() {
        QTest::addColumn<QString>("modeName");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* mode, const char* command, const char* message) {
            QTest::addRow("%s: %s", mode, command) << mode << command << message;
        };
        for (const char* command :
             {"", "fly", "up 2", "hold", "hold north", "line 1 1", "save", "set"})
            row("hunt", command, "is not a command");
        for (const char* command : {"wait", "undo", "redo", "hint", "draw", "point1"})
            row("hunt", command, "not possible in Hunt");
        for (const char* command : {"wait 10", "hold up", "drop", "line 0 0 1 1", "set rats 3"})
            row("pursuit", command, "not possible in Pursuit");
        row("hunt", "wait -1", "wait must be");
        row("hunt", "wait 99999999999999999999", "wait must be");
        row("hunt", "line 0 0 9 0", "x must be a whole number from 0 to 8");
        row("hunt", "set level 100", "level must be");
        row("hunt", "set rats 3", "places its own rats");
        row("hunt", "set speed 3", "the option must be one of level, rats");
        row("hunt", "continue", "nothing to continue");
        QTest::newRow("endless") << "hunt"
                                 << "up" + QString(longestOrder, u' ') << "at most";
    }

    static void aRefusalSaysWhyAndChangesNothing() {
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        Interpreter interpreter(startSession(optionsOn(modeOfRow(), corridor())));
        interpreter.greeting();
        const Session before = interpreter.session();
        VERIFY_CONTAINS(ask(interpreter, command)["error"].toString(), message);
        QVERIFY(isSame(interpreter.session(), before));
    }

    static void theGreetingHasEveryField_data() { addModeRows(); }

    static void theGreetingHasEveryField() {
        Interpreter interpreter(startSession(seeded(modeOfRow(), 1)));
        const QJsonObject line = QJsonDocument::fromJson(interpreter.greeting()).object();
        for (const char* field :
             {"mode", "seed", "level", "score", "lives", "width", "height", "status", "time",
              "moves", "walls", "cat", "chasers", "rats", "fish", "assisted"})
            QVERIFY2(line.contains(field), field);
        QCOMPARE(line["planks"].toInt(),
                 modeOfRow().hasFences ? planksLeft(std::get<Game>(interpreter.session()).state())
                                       : 0);
        QCOMPARE(line.contains("par"), modeOfRow().isPuzzle());
        QVERIFY(!ask(interpreter, "up").contains("walls"));
    }

    static void theNumberOfRatsCanBeSet() {
        Interpreter interpreter(Game(seeded(ratsMode, 4)));
        const QJsonArray rats = ask(interpreter, "set rats 40")["rats"].toArray();
        QCOMPARE(rats.size(), 40);
        QCOMPARE(rats[1].toObject().keys(),
                 QStringList({"facing", "id", "speed", "wary", "x", "y"}));
        QCOMPARE(ask(interpreter, "code")["code"].toString(), "rats-4-R40");
    }

    static void hintsWinAtPar() {
        Interpreter interpreter(gameOn(pursuitMode, pocketPuzzle()));
        const int par = ask(interpreter, "code")["par"].toInt();
        for (int move = 0; move < par; ++move)
            ask(interpreter, ask(interpreter, "hint")["hint"].toString());
        QCOMPARE(std::get<Game>(interpreter.session()).state().status, Status::Won);
    }

    static void aLostPuzzleHasNoHint() {
        Interpreter interpreter(gameOn(pursuitMode, {"C..GE"}));
        VERIFY_CONTAINS(ask(interpreter, "hint")["error"].toString(), "cannot be won");
        QVERIFY(!std::get<Game>(interpreter.session()).isAssisted());
    }

    static void aMapCanTurnHintsOff() {
        Interpreter interpreter(gameOn(wallsMode, {"hints: off", "C.F"}));
        const QJsonObject answer = ask(interpreter, "hint");
        VERIFY_CONTAINS(answer["error"].toString(), "without hints");
        QVERIFY(!answer["assisted"].toBool() && !answer.contains("hint"));
    }

    static void aFileNameKeepsItsCaseAndSpaces() {
        QString path;
        Interpreter interpreter(gameOn(wallsMode, corridor()),
                                [&](const Session&, const QString& to) { path = to; });
        ask(interpreter, " SAVE  My  Game.json \r");
        QCOMPARE(path, "My  Game.json");
    }
};

const Suite<InterpreterTest> interpreterSuite;

} // namespace gridchase::testing

#include "interpreter_test.moc"
