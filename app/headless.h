#pragma once

#include "app/command_line.h"

#include <QJsonObject>

namespace gridchase {

// These throw an Error if an answer or the recording cannot be written.

void print(const QByteArray& text);
// Prints the greeting, and then an answer to each line of standard input until that ends.
void converse(const QByteArray& greeting, const std::function<QByteArray(const QString&)>& answer);

// Both give the session as it ends.
Session playHeadless(const Arguments& arguments);
// Plays a recording through the rules, and prints where it ends.
Session replayHeadless(const QString& path);

// Prints a CSV, a row at a time.
void runScenario(const Scenario& scenario, const Algorithm& algorithm);

// What the first line has beyond the state.
QJsonObject greetingFields(const Arguments& arguments);

} // namespace gridchase
