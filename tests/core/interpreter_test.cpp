#include "core/game/input_text.h"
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
        row("hunt", "up,left", "taps", "['up','left']");
        row("hunt", "hold up", "held", "'up'");
        row("hunt", "up,left,down", "taps", "['up','left']");
        row("ghost", "step right,step right", "events",
            "[{'kind':'fish_eaten','points':50,'x':2,'y':0},"
            "{'kind':'won','points':100,'x':2,'y':0}]");
        row("hunt", "step stay", "events", "[]");
        row("hunt", "step right,new 77", "seed", "77");
        row("hunt", "step auto", "assisted", "true");
        row("hunt", "snapshot,snapshot", "snapshot", "2");
        row("hunt", "snapshot,restore 1", "assisted", "true");
        row("hunt", "assist,retry", "assisted", "false");
        row("walls", "hint,retry", "assisted", "true");
        row("walls", "step stay", "moves", "0");
        row("walls", "step auto,step auto", "status", "'won'");
        row("pursuit", "step stay", "moves", "1");
        row("lines", "snapshot,line 0 1 3 1,restore 1", "walls", "['.....#.#.','.....####']");
        row("ghost", "right,right,wait 5000", "status", "'won'");
    }

    static void aCommandShowsInTheAnswer() {
        QFETCH(const QString, commands);
        QFETCH(const QString, field);
        QFETCH(const QString, value);
        Conversation interpreter(startSession(optionsOn(modeOfRow(), corridor())));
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
        row("hunt", "step north", "step must be one of up, down, left, right, stay, auto");
        row("hunt", "new -1", "seed must be");
        row("hunt", "restore 1", "no snapshot 1");
        row("hunt", "forget x", "forget must be");
        row("hunt", "brief maybe", "brief must be");
        row("hunt", "chaser 0 0 0", "Chaser 0 is not awaited");
        row("hunt", "mark mauve 1 1", "a colour is #rrggbb or one of red");
        row("hunt", "mark red 1", "is not a command");
        row("hunt", "mark red 1 2", "y must be");
        row("lines", "step up", "not possible in Lines");
        row("lines", "set chasers remote", "cannot ask for remote");
        row("lines", "paint G remote 1 1", "chaser must be one of");
        QTest::newRow("talkative") << "hunt"
                                   << "say " + QString(201, u'a') << "at most 200";
        QTest::newRow("endless") << "hunt"
                                 << "up" + QString(longestRequest, u' ') << "at most";
    }

    static void aRefusalSaysWhyAndChangesNothing() {
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        Conversation interpreter(startSession(optionsOn(modeOfRow(), corridor())));
        interpreter.greeting();
        const Session before = interpreter.session();
        VERIFY_CONTAINS(ask(interpreter, command)["error"].toString(), message);
        QVERIFY(isSame(interpreter.session(), before));
    }

    static void theGreetingHasEveryField_data() { addModeRows(); }

    static void theGreetingHasEveryField() {
        Conversation interpreter(startSession(seeded(modeOfRow(), 1)));
        const QJsonObject line = QJsonDocument::fromJson(interpreter.greeting()).object();
        for (const char* field :
             {"mode", "seed", "level", "score", "lives", "width", "height", "status", "time",
              "moves", "walls", "cat", "chasers", "rats", "fish", "assisted"})
            QVERIFY2(line.contains(field), field);
        QCOMPARE(line["planks"].toInt(),
                 modeOfRow().hasFences ? planksLeft(stateOf(interpreter)) : 0);
        QCOMPARE(line.contains("par"), modeOfRow().isPuzzle());
        QVERIFY(!ask(interpreter, "up").contains("walls"));
    }

    static void aThirdTapGetsANotice() {
        Conversation interpreter(gameOn(huntMode, corridor()));
        QVERIFY(!ask(interpreter, "up,up").contains("notice"));
        VERIFY_CONTAINS(ask(interpreter, "up")["notice"].toString(), "tap is dropped");
    }

    static void briefAnswersAddUpToTheFullOnes_data() { addModeRows(); }

    static void briefAnswersAddUpToTheFullOnes() {
        Conversation full(startSession(seeded(modeOfRow(), 3)));
        Conversation brief(full.session());
        QJsonObject known = ask(brief, "brief on");
        Random random{3};
        for (int turn = 0; turn < 150; ++turn) {
            const QString line = describe(randomInput({9, 7}, random));
            full.answer(line);
            QJsonObject changes = QJsonDocument::fromJson(brief.answer(line)).object();
            for (const char* passing : {"error", "notice", "events"})
                changes.remove(passing);
            for (const QString& key : changes.keys()) {
                QVERIFY2(known.value(key) != changes[key], qPrintable(key));
                known.insert(key,
                             changes[key].isNull() ? QJsonValue::Undefined : changes.value(key));
            }
            QCOMPARE(known, ask(full, "state"));
        }
        QCOMPARE(ask(brief, "state"), known);
        QCOMPARE(brief.answer("brief on"), "{}\n");
    }

    static void anErrorThatQuotesTheFishFieldStaysAsItIs() {
        Conversation interpreter(gameOn(ghostMode, corridor()));
        const QJsonObject answer = ask(interpreter, "\"fish\":[]");
        VERIFY_CONTAINS(answer["error"].toString(), "\"fish\":[]");
        QCOMPARE(compact(answer["fish"]), "[{'x':2,'y':0}]");
    }

    static void helpNamesEveryInput() {
        Conversation interpreter(gameOn(huntMode, corridor()));
        QStringList verbs;
        for (const auto& usage : ask(interpreter, "help")["help"].toArray())
            verbs += usage.toObject()["command"].toString().section(u' ', 0, 0).split(u'|');
        Random random;
        for (int turn = 0; turn < 3000; ++turn) {
            const QString verb = describe(randomInput({9, 7}, random)).section(u' ', 0, 0);
            QVERIFY2(verbs.contains(verb), qPrintable(verb));
        }
    }

    static void marksGiveWayToTheNextStepsOfTheirColour() {
        Conversation interpreter(gameOn(huntMode, corridor()));
        const auto marksAfter = [&](const QString& commands) {
            ask(interpreter, commands);
            QStringList marks;
            for (const MarkedCell& mark : stateOf(interpreter).notes.marks)
                marks.append(describe(mark.colour) + QString::number(mark.cell.x));
            return marks.join(u' ');
        };
        QCOMPARE(marksAfter("mark red 1 0,mark RED 0 0,mark #00FF7f 2 0 1 0"),
                 "red0 #00ff7f1 #00ff7f2");
        QCOMPARE(marksAfter("step stay,mark red 3 0"), "#00ff7f1 #00ff7f2 red3");
        QCOMPARE(marksAfter("mark red"), "#00ff7f1 #00ff7f2");
        QCOMPARE(marksAfter("mark off"), "");
    }

    static void aCaptionKeepsItsLetters() {
        Conversation interpreter(gameOn(wallsMode, corridor()));
        ask(interpreter, "SAY  <b>Ζωή</b>\t%1\a ");
        QCOMPARE(stateOf(interpreter).notes.caption, "<b>Ζωή</b> %1\uFFFD");
        ask(interpreter, "say");
        QCOMPARE(stateOf(interpreter).notes.caption, "");
    }

    static void theNumberOfRatsCanBeSet() {
        Conversation interpreter(Game(seeded(ratsMode, 4)));
        const QJsonArray rats = ask(interpreter, "set rats 40")["rats"].toArray();
        QCOMPARE(rats.size(), 40);
        QCOMPARE(rats[1].toObject().keys(),
                 QStringList({"facing", "id", "speed", "wary", "x", "y"}));
        QCOMPARE(ask(interpreter, "code")["code"].toString(), "rats-4-R40");
    }

    static void hintsWinAtPar() {
        Conversation interpreter(gameOn(pursuitMode, pocketPuzzle()));
        const int par = ask(interpreter, "code")["par"].toInt();
        for (int move = 0; move < par; ++move)
            ask(interpreter, ask(interpreter, "hint")["hint"].toString());
        QCOMPARE(stateOf(interpreter).status, Status::Won);
    }

    static void aLostPuzzleHasNoHint() {
        Conversation interpreter(gameOn(pursuitMode, {"C..GE"}));
        VERIFY_CONTAINS(ask(interpreter, "hint")["error"].toString(), "cannot be won");
        QVERIFY(!std::get<Game>(interpreter.session()).isAssisted());
    }

    static void aMapCanTurnHintsOff() {
        Conversation interpreter(gameOn(wallsMode, {"hints: off", "C.F"}));
        const QJsonObject answer = ask(interpreter, "hint");
        VERIFY_CONTAINS(answer["error"].toString(), "without hints");
        QVERIFY(!answer["assisted"].toBool() && !answer.contains("hint"));
    }

    static void aFileNameKeepsItsCaseAndSpaces() {
        QString path;
        Conversation interpreter(gameOn(wallsMode, corridor()),
                                 [&](const Session&, const QString& to) { path = to; });
        ask(interpreter, " SAVE  My  Game.json \r");
        QCOMPARE(path, "My  Game.json");
    }

    static void valuesStayOnTheirCellsUntilTheyAreReplacedOrWiped() {
        Conversation game(gameOn(pursuitMode, corridor()));
        ask(game, "value 1 0 0.25 up 0 1 - left,wait,value 1 0 -3e2 -");
        const QList<CellValue> values{{{1, 0}, -300, {}}, {{0, 1}, {}, Direction::Left}};
        QVERIFY(stateOf(game).notes.values == values);
        for (const char* bad :
             {"value 1 0 nan up", "value 1 0 1 north", "value 1 0 1", "value 99 0 1 up"})
            QVERIFY2(ask(game, bad).contains("error") && stateOf(game).notes.values == values, bad);
        ask(game, "value off");
        QVERIFY(stateOf(game).notes.values.isEmpty());
    }
};

const Suite<InterpreterTest> interpreterSuite;

} // namespace gridchase::testing

#include "interpreter_test.moc"
