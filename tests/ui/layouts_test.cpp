#include "tests/ui/player.h"

#include <QApplication>

namespace gridchase::testing {

class LayoutsTest : public QObject {
    Q_OBJECT

    // Scan codes, by the letter that a US keyboard has there.
    static constexpr quint32 atQ = scanCodeOfQ;
    static constexpr quint32 atZ = atQ + 28;
    static constexpr std::array<quint32, 4> atWASD{atQ + 1, atQ + 14, atQ + 15, atQ + 16};

    static QKeyEvent pressOf(QChar letter, quint32 scanCode, Qt::KeyboardModifiers modifiers = {}) {
        return {QEvent::KeyPress, letter.unicode(), modifiers, scanCode, 0, 0};
    }

    static void useLayout(const QString& letters) {
        for (int index = 0; index < letters.size(); ++index)
            KeyboardLayout::current().learnFrom(pressOf(letters[index], atWASD.at(index)));
    }

private slots:
    void cleanup() { useLayout("WASD"); }

    void theSteeringKeysGoByTheirPlace_data() {
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("named");
        QTest::newRow("AZERTY") << "ZQSD"
                                << "ZQSD";
        QTest::newRow("Hebrew") << "'שדג"
                                << "WASD";
        QTest::newRow("Dvorak") << ",AOE"
                                << ",AOE";
        QTest::newRow("Colemak") << "WARS"
                                 << "WARS";
    }
    void theSteeringKeysGoByTheirPlace() {
        QFETCH(const QString, letters);
        const Keymap keymap;
        QString named;
        for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
            const QKeyEvent press = pressOf(letters[named.size()], atWASD.at(named.size()));
            QVERIFY(keymap.actionFor(press) == action && keymap.isKeyOf(action, press));
            named += keymap.labels(action).last();
        }
        QTEST(named, "named");

        // Every other action is still on the key that is named for it.
        for (const ActionInfo& info : actionTable())
            if (const QString label = keymap.labels(info.action).value(0); label.size() == 1)
                QVERIFY2(keymap.actionFor(pressOf(label[0], 0)) == info.action, info.name);
    }

    void onAzertyUndoTradesPlacesButShortcutsStay() {
        useLayout("ZQSD");
        const Keymap keymap;
        QCOMPARE(keymap.labels(Action::Undo), QStringList({"W", "Ctrl+Z"}));
        QVERIFY(keymap.actionFor(pressOf(u'W', atZ)) == Action::Undo);
        QVERIFY(keymap.actionFor(pressOf(u'A', atQ)) == Action::NextTool);
        QVERIFY(keymap.actionFor(pressOf(u'Z', atWASD[0], Qt::ControlModifier)) == Action::Undo);
    }

    void onHebrewTheSlashIsQ() {
        QVERIFY(Keymap().actionFor(pressOf(u'/', atQ)) == Action::NextTool);
    }

    void whoeverBoundTheirOwnLettersKeepsThem() {
        useLayout("ZQSD");
        Keymap keymap;
        keymap.setKeys(Action::Up, {Qt::Key_Up, Qt::Key_Z});
        keymap.setKeys(Action::Undo, {Qt::Key_U});
        QVERIFY(keymap.actionFor(pressOf(u'Z', atWASD[0])) == Action::Up);
        QCOMPARE(keymap.labels(Action::Up).last(), "Z");
    }

    void onlyAKeyThatCanBeStoredCanBeBound() {
        for (const Qt::Key key : {Qt::Key_Dead_Acute, Qt::Key_Dead_Circumflex, Qt::Key_AltGr})
            QVERIFY(!Keymap::canBind(key));
        for (const Qt::Key key :
             {Qt::Key_Eacute, Qt::Key_Semicolon, Qt::Key_Comma, Qt::Key_Plus, Qt::Key_F9})
            QVERIFY(Keymap::canBind(key) && Keymap::canBind(Qt::CTRL | key));
    }
};

const Suite<LayoutsTest> layoutsSuite;

} // namespace gridchase::testing

#include "layouts_test.moc"
