#pragma once

#include <QObject>

#include <functional>

// What the program does differently on each system, in system_unix.cpp and system_windows.cpp.
namespace gridchase {

// From then on, standard input and output carry UTF-8 as it is, on a pipe or in a terminal.
void openStandardStreams();

// Says why the program cannot go on, where whoever started it will see that.
void reportFailure(const QString& message);

// Call it before making the QApplication.
void prepareToDrawWithoutDisplay();

// When the program is told to end, as by Ctrl+C or the closing of its terminal, this calls `save`
// on the thread of `owner`, and then lets the program end.
void watchEndingSignals(QObject& owner, const std::function<void()>& save);
void stopWatchingEndingSignals();

} // namespace gridchase
