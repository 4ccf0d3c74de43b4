#pragma once

#include "core/strategies/strategy.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <QTest>

// Data rows from the game's own tables, so that a new mode or strategy is tested by being listed.
namespace gridchase::testing {

// Adds the column "modeName", with a row for each mode that has the trait, or for all.
inline void addModeRows(bool Mode::*trait = nullptr) {
    QTest::addColumn<QString>("modeName");
    for (const Mode* mode : modes())
        if (trait == nullptr || mode->*trait)
            QTest::newRow(mode->name) << mode->name;
}

// The same for all but the editor.
inline void addGameRows() {
    QTest::addColumn<QString>("modeName");
    for (const Mode* mode : modes())
        if (mode->isGame())
            QTest::newRow(mode->name) << mode->name;
}

// The oldest saved game of a mode. Roundup came after version 1.
inline QString oldestSampleOf(const Mode& mode) {
    return samplePath(QStringLiteral("game-%1-v%2.json")
                          .arg(mode.name)
                          .arg(mode.roundupRules != nullptr ? 2 : 1));
}

inline const Mode& modeOfRow() {
    QFETCH(const QString, modeName);
    return *parseMode(modeName);
}

// A generated board of the row's mode. Night Watch has few levels, so there they go round.
inline Options seededRow(std::uint32_t seed, int level) {
    const Mode& mode = modeOfRow();
    return seeded(mode, seed, mode.isNightWatch() ? 1 + (level - 1) % mode.lastLevel : level);
}

inline void addStrategyRows() {
    QTest::addColumn<QString>("strategyName");
    for (const Strategy* strategy : aimingStrategies())
        QTest::newRow(strategy->name) << strategy->name;
}

inline const Strategy& strategyOfRow() {
    QFETCH(const QString, strategyName);
    return *parseStrategies(strategyName).first();
}

} // namespace gridchase::testing
