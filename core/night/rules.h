#pragma once

#include "core/model/state.h"

#include <span>

namespace gridchase {

// What makes a board harder than usual: one row of the table of twists, or of tiers.
struct Twist {
    const char* name;
    // These two are to be translated.
    const char* title;
    const char* about; // one sentence

    void (*adjust)(RoundupRules&) = nullptr;
    // Changes a wave, counted from 0, that is one group of plain rats until then.
    void (*changeWave)(Wave&, int number) = nullptr;
    int moreChasers = 0;
};

// The first changes nothing, and is that of a run's first board.
std::span<const Twist> twists();
// From tier 1. Each adds its difficulty to those before it.
std::span<const Twist> tiers();

// Of this board, with its tier, twist, boss, charms and rewards.
RoundupRules nightRules(const Options& options, const NightState& night);
// The same for the first choice of board, and without charms or rewards.
RoundupRules plainNightRules(const Options& options);
StrategyList nightChasers(const Options& options, int choice);
QList<Wave> nightWaves(const Options& options, int choice);

} // namespace gridchase
