#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>

namespace gridchase::testing {

void Player::launch(const std::optional<Options>& options) {
    openWindow([&] {
        if (options)
            window_->openOnSession(startSession(*options));
        else
            window_->openOnStartPage();
    });
}

ProgramLink& Player::launchForProgram(const Options& options, const QString& recordPath) {
    ProgramLink* link = nullptr;
    openWindow([&] {
        window_->recordTo(recordPath);
        link = &window_->openOnProgram(Game(options));
    });
    return *link;
}

void Player::openWindow(const std::function<void()>& fill) {
    window_.reset();
    window_ = std::make_unique<MainWindow>(Folders{home_.path(), home_.path()});
    fill();
    window_->resize(800, 600);
    window_->show();
    settle();
}

void Player::restart() {
    window_->close();
    launch();
}

void Player::settle() const {
    for (int round = 0; round < 2; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // With no window manager, nobody else hands the focus back after a dialog.
    QWidget* top = topWindow();
    if (top->isVisible() && QApplication::activeWindow() != top) {
        top->activateWindow();
        QApplication::processEvents();
    }
}

QWidget* Player::focused() const {
    QWidget* top = topWindow();
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void Player::keyDown(Qt::Key key) const {
    QTest::keyPress(focused(), key);
}

void Player::keyUp(Qt::Key key) const {
    QTest::keyRelease(focused(), key);
}

void Player::tap(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    // The press may move the focus or delete the widget, so the release looks for it anew.
    QTest::keyPress(focused(), key, modifiers);
    QTest::keyRelease(focused(), key, modifiers);
    if (dialog() != nullptr)
        settle();
}

void Player::press(Cell cell, Qt::MouseButton button) const {
    QTest::mousePress(view().viewport(), button, {}, view().pointOf(cell));
}

void Player::moveTo(Cell cell, Qt::MouseButtons held) const {
    const QPoint point = view().pointOf(cell);
    QMouseEvent move(QEvent::MouseMove, point, view().mapToGlobal(point), Qt::NoButton, held, {});
    QApplication::sendEvent(view().viewport(), &move);
}

void Player::release(Cell cell) const {
    QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, view().pointOf(cell));
}

void Player::click(Cell cell) const {
    drag({cell});
}

void Player::drag(const QList<Cell>& through) const {
    press(through.first());
    for (const Cell cell : through.mid(1))
        moveTo(cell, Qt::LeftButton);
    release(through.last());
}

void Player::drop(const QString& path) const {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window_->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent let(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &let);
    settle();
}

void Player::wait(int milliseconds, int frameMs) const {
    for (; milliseconds > 0; milliseconds -= frameMs)
        clock().advance(std::min(milliseconds, frameMs));
}

void Player::awaitSearch() const {
    const Pages& pages = window_->pages();
    QTRY_VERIFY_WITH_TIMEOUT(
        !window_->launcher().isReadingRecording() &&
            (pages.game() == nullptr || !pages.game()->solver().isSearching()) &&
            (pages.editor() == nullptr || !pages.editor()->checker().isSearching()),
        120'000);
}

QDialog* Player::dialog() const {
    QDialog* innermost = nullptr;
    for (QDialog* each : window_->findChildren<QDialog*>())
        if (each->isVisible())
            innermost = each;
    return innermost;
}

void Player::push(const QString& text) const {
    const QWidget* top = topWindow();
    if (StartPage* start = window_->pages().start(); start != nullptr && dialog() == nullptr)
        for (const ModeCard* card : start->cards())
            if (card->text() == text)
                start->reveal(*card);
    for (QAbstractButton* button : top->findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove(u'&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            settle();
            return;
        }
    QFAIL(qPrintable("No button says " + text));
}

void Player::chooseFile(const QString& path) const {
    QVERIFY(qobject_cast<QFileDialog*>(dialog()) != nullptr);
    find<QLineEdit>("fileNameEdit").setText(path);
    dialog()->accept();
    settle();
}

QString textOf(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        if (!label->isHidden())
            texts.append(label->text());
    return texts.join(u' ').simplified();
}

Options longRun(const Mode& mode) {
    return optionsOn(mode, {"##############################", "#C.........................#R#",
                            "#..........................###", "#..........................#G#",
                            "##############################"});
}

} // namespace gridchase::testing
