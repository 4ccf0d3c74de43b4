#include "core/formats/saved_json.h"
#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QWheelEvent>

namespace gridchase::testing {

// Does at random what a player can do. GRIDCHASE_MONKEY_EVENTS and GRIDCHASE_MONKEY_SEED set a
// longer or another run.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_{seed} {
        putFile(player_.file("settings.ini"), "[General]\nversion=1\nmuted=true\n");
        player_.launch();
    }

    const Player& player() const { return player_; }

    void act() {
        if (!player_.window().isVisible())
            player_.launch();
        else if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (qobject_cast<QFileDialog*>(player_.dialog()) != nullptr)
            answerFileDialog();
        else if (player_.dialog() != nullptr)
            useDialog();
        else
            useWindow();
        player_.settle();
    }

private:
    // It never browses, so that it cannot touch a file outside its own folder.
    void answerFileDialog() {
        auto* dialog = qobject_cast<QFileDialog*>(player_.dialog());
        const QString path = player_.file(
            random_.pick(QStringList{"a.grid", "b.json", "c.png", "d.lay", "e.chase"}));
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        if (dialog->acceptMode() == QFileDialog::AcceptSave || QFile::exists(path))
            player_.chooseFile(path);
        else
            dialog->reject();
    }

    void useDialog() {
        constexpr std::array keys{Qt::Key_Tab, Qt::Key_Tab,    Qt::Key_Space,
                                  Qt::Key_Up,  Qt::Key_Down,   Qt::Key_Left,
                                  Qt::Key_2,   Qt::Key_Return, Qt::Key_Escape};
        if (random_.oneIn(4))
            pushAnyButton(*player_.dialog());
        else
            player_.tap(random_.pick(keys));
    }

    void pushAnyButton(const QWidget& top) {
        QList<QAbstractButton*> buttons = top.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !button->isVisible() || button->objectName().startsWith("qt_");
        });
        if (!buttons.isEmpty())
            random_.pick(buttons)->click();
    }

    void useMenu() {
        const QList<QAction*> items =
            random_.pick(player_.window().findChildren<QMenu*>())->actions();
        if (QAction* item = items.isEmpty() ? nullptr : random_.pick(items);
            item != nullptr && item->menu() == nullptr)
            if (qobject_cast<QWidget*>(item->parent()) == nullptr ||
                qobject_cast<QWidget*>(item->parent())->isEnabled())
                item->trigger();
    }

    void useMouse() {
        QWidget* board = player_.view().viewport();
        const int x = random_.between(-10, board->width() + 10);
        const QPointF point(x, random_.between(-10, board->height() + 10));
        if (random_.oneIn(10)) {
            QWheelEvent wheel(point, point, {}, {0, random_.between(-360, 360)}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(board, &wheel);
            return;
        }
        const auto type = random_.pick(
            std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease});
        const auto button = random_.pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                                    Qt::RightButton, Qt::MiddleButton});
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : button,
                          button, {});
        QApplication::sendEvent(board, &event);
    }

    void useWindow() {
        const int roll = random_.below(100);
        const bool isInGame = player_.window().pages().board() != nullptr;
        const Qt::Key arrow =
            random_.pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right});
        if (roll < 18) {
            player_.keyDown(arrow);
        } else if (roll < 28) {
            player_.keyUp(arrow);
        } else if (roll < 50) {
            const Action action = random_.pick(actionTable()).action;
            if (const QKeyCombination key = player_.preferences().keymap.keysOf(action)[0];
                key.key() != Qt::Key_unknown)
                press(key);
        } else if (roll < 72 && isInGame) {
            useMouse();
        } else if (roll < 90 && isInGame) {
            player_.wait(random_.below(600), 100);
        } else if (roll < 95) {
            pushAnyButton(player_.window());
        } else if (roll < 99) {
            useMenu();
        } else {
            const int width = random_.between(200, 1100);
            player_.window().resize(width, random_.between(150, 800));
        }
    }

    // QTest knows the text of only some keys, and the window needs none.
    void press(QKeyCombination key) {
        for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key.key(), key.keyboardModifiers());
            QApplication::sendEvent(player_.focused(), &event);
        }
    }

    Random random_;
    Player player_;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void theGameStaysSoundWhateverIsDone() {
        constexpr int usualEvents = 1200;
        const int asked = qEnvironmentVariableIntValue("GRIDCHASE_MONKEY_EVENTS");
        Monkey monkey(qEnvironmentVariableIntValue("GRIDCHASE_MONKEY_SEED"));
        const Player& player = monkey.player();
        QSet<const Mode*> played;
        for (int event = 0; event < (asked > 0 ? asked : usualEvents); ++event) {
            monkey.act();
            if (const ReplayPage* replay = player.window().pages().replay())
                QCOMPARE(errorOf([&] { checkState(replay->shown()); }), "");
            if (player.play().hasGame()) {
                QCOMPARE(errorOf([&] { checkState(player.play().shown()); }), "");
                played.insert(player.state().options.mode);
            }
        }
        QVERIFY(played.size() > 1);
        QCOMPARE(QDir(player.file({})).entryList({"*.damaged*"}), QStringList());
    }
};

const Suite<MonkeyTest> monkeySuite;

} // namespace gridchase::testing

#include "monkey_test.moc"
