#include "ui/window/pad_router.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPointer>

namespace gridchase {
namespace {

// The board in view, unless a page of cards has taken its place.
BoardPage* openBoard(const Pages& pages) {
    BoardPage* board = pages.board();
    return board != nullptr && board->cover() == nullptr ? board : nullptr;
}

// A menu, a dialog or a field that has the keyboard, if it is not the board or a page of cards.
QWidget* controlInUse(const Pages& pages) {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (const QWidget* dialog = QApplication::activeModalWidget())
        return dialog->focusWidget();
    QWidget* focused = pages.window()->focusWidget();
    const bool isOnPage =
        pages.board() != nullptr ? pages.board()->hasFocusOnBoard() : pages.isAncestorOf(focused);
    return isOnPage ? nullptr : focused;
}

void sendKey(QWidget* to, QKeyCombination key) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        if (to != nullptr)
            QCoreApplication::postEvent(to,
                                        new QKeyEvent(type, key.key(), key.keyboardModifiers()));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::KeyPress);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::KeyRelease);
}

// Up and down go from field to field, and left and right change the one in focus.
Qt::Key keyForControl(const QWidget* control, Direction direction) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    constexpr std::array inForm{Qt::Key_Backtab, Qt::Key_Tab, Qt::Key_Left, Qt::Key_Right};
    constexpr std::array inSpinBox{Qt::Key_Backtab, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Up};
    constexpr std::array inButtons{Qt::Key_Backtab, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Tab};
    const auto index = static_cast<std::size_t>(direction);
    if (control->window()->windowType() == Qt::Popup || control->inherits("QAbstractScrollArea"))
        return arrows[index];
    if (control->inherits("QAbstractSpinBox"))
        return inSpinBox[index];
    return control->inherits("QAbstractButton") ? inButtons[index] : inForm[index];
}

} // namespace

void PadRouter::sendKeyOf(Action action, const Pages& pages) {
    QWidget* focused = pages.window()->focusWidget();
    sendKey(focused != nullptr ? focused : pages.currentWidget(),
            keymap_.typedFor(keymap_.keysOf(action)[0]));
}

void PadRouter::takeInHand(Pages& pages) {
    if (keymap_.usesPad())
        return;
    keymap_.setUsesPad(true);
    pages.refreshPrompts();
}

void PadRouter::followStick(StickKeys& stick, QPointF lean, double elapsedMs, bool allowsDiagonals,
                            const std::function<void(Direction, Press)>& press) {
    // It lets go later than it presses, so that a stick at the edge does not chatter.
    constexpr double pressLean = 0.5;
    constexpr double releaseLean = 0.35;
    constexpr double firstRepeatMs = 380;
    constexpr double repeatMs = 130;
    const auto leanTo = [&](Direction way) {
        return lean.x() * offset(way).x + lean.y() * offset(way).y;
    };
    QList<Direction> down;
    for (const Direction way : directions)
        if (leanTo(way) > (stick.down.contains(way) ? releaseLean : pressLean))
            down.append(way);
    std::ranges::stable_sort(down, {}, leanTo);
    if (!allowsDiagonals && down.size() > 1)
        down = {!stick.down.isEmpty() && down.contains(stick.down.last()) ? stick.down.last()
                                                                          : down.last()};

    const QList<Direction> before = std::exchange(stick.down, down);
    for (const Direction way : before)
        if (!down.contains(way) && &stick == &left_)
            play_.keys().release(way);
    stick.msToRepeat -= elapsedMs;
    for (const Direction way : std::as_const(down))
        if (!before.contains(way)) {
            stick.msToRepeat = firstRepeatMs;
            press(way, Press::New);
        }
    if (!down.isEmpty() && stick.msToRepeat <= 0) {
        stick.msToRepeat = repeatMs;
        press(down.last(), Press::Repeated);
    }
}

void PadRouter::move(Direction direction, Press press, Pages& pages) {
    constexpr std::array moves{Action::Up, Action::Down, Action::Left, Action::Right};
    takeInHand(pages);
    if (QWidget* control = controlInUse(pages))
        sendKey(control, keyForControl(control, direction));
    else if (BoardPage* board = openBoard(pages))
        board->pressMoveKey(direction, false, press == Press::Repeated);
    else
        sendKeyOf(moves[static_cast<std::size_t>(direction)], pages);
}

// The first push moves the aim one cell at once, and the further the stick leans the faster it
// goes.
void PadRouter::aim(QPointF lean, double elapsedMs, Pages& pages) {
    constexpr double deadLean = 0.25;
    constexpr double mostCellsPerMs = 0.022;
    const double length = std::hypot(lean.x(), lean.y());
    if (length < deadLean) {
        aimRest_.reset();
        return;
    }
    takeInHand(pages);
    const QPointF moved =
        aimRest_ ? *aimRest_ + lean * std::min(1.0, length) * mostCellsPerMs * elapsedMs
                 : lean / length;
    const Cell step{qRound(moved.x()), qRound(moved.y())};
    aimRest_ = aimRest_ ? moved - placeOf(step) : QPointF();
    if (step != Cell{})
        pages.game()->moveFenceAim(step);
}

void PadRouter::pushInMenu(PadButton button, Pages& pages) {
    QWidget* control = controlInUse(pages);
    if (control == nullptr) {
        if (button == PadButton::A || button == PadButton::StartButton || button == PadButton::B)
            sendKeyOf(button == PadButton::B ? Action::Leave : Action::Confirm, pages);
        return;
    }
    const bool opensWithSpace =
        control->inherits("QAbstractButton") || control->inherits("QComboBox");
    switch (button) {
    case PadButton::A: sendKey(control, opensWithSpace ? Qt::Key_Space : Qt::Key_Return); break;
    case PadButton::StartButton: sendKey(control, Qt::Key_Return); break;
    case PadButton::B:
    case PadButton::BackButton: sendKey(control, Qt::Key_Escape); break;
    case PadButton::LeftShoulder: sendKey(control, Qt::Key_Backtab); break;
    case PadButton::RightShoulder: sendKey(control, Qt::Key_Tab); break;
    default: break;
    }
}

void PadRouter::push(PadButton button, Pages& pages) {
    takeInHand(pages);
    if (button == PadButton::BackButton && controlInUse(pages) == nullptr) {
        pages.interrupt();
        auto* bar = pages.window()->findChild<QMenuBar*>();
        bar->setActiveAction(bar->actions().first());
        return;
    }
    if (openBoard(pages) == nullptr || controlInUse(pages) != nullptr) {
        pushInMenu(button, pages);
        return;
    }
    if (button == PadButton::RightTrigger && pages.game() != nullptr)
        pages.game()->beginFence();
    Actions& actions = pages.parts().actions;
    actions.refresh();
    for (const auto& [bound, action] : padBindings) {
        // In the editor both are always possible, and A is to paint.
        const bool isPassedOver = action == Action::Confirm && pages.editor() != nullptr;
        if (bound == button && actions[action]->isEnabled() && !isPassedOver) {
            keys_.trigger(action, nameOf(button), false, pages);
            return;
        }
    }
}

void PadRouter::take(const Gamepad::Reading& reading, double elapsedMs, Pages& pages) {
    const auto before = std::exchange(last_, reading).buttons;
    const bool isOnBoard = openBoard(pages) != nullptr && controlInUse(pages) == nullptr;
    const bool isInGame = isOnBoard && pages.game() != nullptr;
    followStick(left_, reading.leftStick, elapsedMs, isInGame && play_.mode().isTimed,
                [&](Direction way, Press press) { move(way, press, pages); });
    if (isInGame && play_.mode().hasFences)
        aim(reading.rightStick, elapsedMs, pages);
    else if (isOnBoard)
        followStick(right_, reading.rightStick, elapsedMs, false, [&](Direction way, Press press) {
            if (pages.board() != nullptr && press == Press::New)
                pages.board()->pressMoveKey(way, true, false);
        });

    const auto trigger = static_cast<std::size_t>(PadButton::RightTrigger);
    if (before[trigger] && !reading.buttons[trigger] && pages.game() != nullptr)
        pages.game()->endFence();
    const QPointer<Pages> stillThere(&pages); // new preferences make new pages
    for (std::size_t index = 0; index < before.size() && stillThere; ++index)
        if (reading.buttons[index] && !before[index])
            push(static_cast<PadButton>(index), pages);
}

void PadRouter::unplug(Pages& pages) {
    last_ = {};
    left_ = right_ = {};
    if (!keymap_.usesPad())
        return;
    keymap_.setUsesPad(false);
    pages.interrupt();
    pages.refreshPrompts();
    if (pages.game() != nullptr) {
        pages.game()->cancelFence();
        pages.game()->say(Text::tr("The gamepad was unplugged."), Message::Tone::Bad);
    }
}

} // namespace gridchase
