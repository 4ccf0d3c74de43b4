#pragma once

#include <QString>

namespace gridchase::testing {

// Only the window records scores, so this test program stands in for a running copy of the game
// when it is started as `program_tests --write-scores FILE NAME`.
constexpr QStringView scoreWriterOption = u"--write-scores";
constexpr int scoresPerWriter = 25;

// Adds scores one update at a time, each to a table of its own. Stops with status 1 at the first
// notice, which it prints.
int writeScores(const QString& path, const QString& name);

} // namespace gridchase::testing
