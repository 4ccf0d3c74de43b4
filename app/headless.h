#pragma once

#include "app/command_line.h"

namespace gridchase {

// These throw an Error if an answer or the recording cannot be written.

// Answers the commands on standard input until it ends.
void playHeadless(const Request& request);
// Plays a recording through the rules, and prints where it ends.
void replayHeadless(const QString& path);

void print(const QByteArray& text);

} // namespace gridchase
