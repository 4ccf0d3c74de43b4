#pragma once

#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"

#include <QDialog>
#include <QTemporaryDir>

namespace gridchase::testing {

// Someone at a real window, with an empty home folder. Game time passes only through wait(), as
// long as a test does not run the event loop while the game is running.
class Player {
public:
    // No window yet, so that files can be put in place first.
    Player() = default;
    explicit Player(const Options& options) { launch(options); }

    // Without options it opens on the start page. An earlier window ends as if it had crashed.
    void launch(const std::optional<Options>& options = std::nullopt);
    // As with --watch.
    ProgramLink& launchForProgram(const Options& options, const QString& recordPath = {});
    // Closes the window properly and opens another.
    void restart();

    QString file(const QString& name) const { return home_.filePath(name); }
    MainWindow& window() const { return *window_; }
    Preferences& preferences() const { return window_->preferences(); }
    const Theme& theme() const { return window_->pages().theme(); }
    FrameClock& clock() const { return window_->clock(); }
    Play& play() const { return window_->play(); }
    const Drawing& drawing() const { return window_->document().drawing(); }
    const State& state() const { return play().state(); }
    Cell cat() const { return state().cat.cell; }
    BoardView& view() const { return window_->pages().board()->view(); }
    const Stage& stage() const { return view().board().scenery().stage; }
    QString caption() const { return stage().caption.text; }
    QString notices() const { return window_->notices().text(); }

    // To whichever widget has the focus.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void keyDown(Qt::Key key) const;
    void keyUp(Qt::Key key) const;
    QWidget* focused() const;

    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void moveTo(Cell cell, Qt::MouseButtons held = {}) const;
    void release(Cell cell) const;
    void click(Cell cell) const;
    void drag(const QList<Cell>& through) const;
    void drop(const QString& path) const;

    void wait(int milliseconds, int frameMs = 10) const;
    void awaitSearch() const;

    // The dialog that is open, or null.
    QDialog* dialog() const;
    // Presses the button with this text, in the dialog if there is one. On the start page it first
    // turns to the view that has the card.
    void push(const QString& text) const;
    void chooseFile(const QString& path) const;
    // Lets dialogs come and go, and the focus follow.
    void settle() const;

    template <class Widget>
    Widget& find(const QString& name = {}) const {
        // Pages out of view have widgets of the same names.
        auto* widget = dialog() == nullptr
                           ? window_->pages().currentWidget()->findChild<Widget*>(name)
                           : nullptr;
        widget = widget != nullptr ? widget : topWindow()->findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("No widget is named %s", qPrintable(name));
        return *widget;
    }

private:
    void openWindow(const std::function<void()>& fill);
    QWidget* topWindow() const {
        return dialog() != nullptr ? dialog() : static_cast<QWidget*>(window_.get());
    }

    QTemporaryDir home_;
    std::unique_ptr<MainWindow> window_;
};

// Of all the labels in it that show, with spaces between.
QString textOf(const QWidget& widget);

// A cat at (1, 1) with a long run before it, and a rat that it cannot reach.
Options longRun(const Mode& mode = ratsMode);

} // namespace gridchase::testing
