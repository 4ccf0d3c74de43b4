#pragma once

#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

namespace gridchase::bench {

// The real window with a home folder of its own, shown and painted once.
class ScratchWindow {
public:
    ScratchWindow(const Options& options, QSize size,
                  const Preferences& preferences = {.muted = true})
        : window_(prepare(preferences)) {
        window_.openOnSession(startSession(options));
        window_.resize(size);
        window_.show();
        QCoreApplication::processEvents();
    }

    MainWindow& widget() { return window_; }
    Play& play() { return window_.play(); }
    FrameClock& clock() { return window_.clock(); }
    BoardView& view() { return window_.pages().board()->view(); }

    void key(QEvent::Type type, Qt::Key key) {
        QKeyEvent event(type, key, {});
        QCoreApplication::sendEvent(&view(), &event);
    }

private:
    Folders prepare(const Preferences& preferences) {
        PreferenceFile(home_.filePath("settings.ini")).save(preferences);
        return {home_.path(), home_.path()};
    }

    QTemporaryDir home_;
    MainWindow window_;
};

} // namespace gridchase::bench
