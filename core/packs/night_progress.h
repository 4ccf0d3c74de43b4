#pragma once

#include "core/night/medal_targets.h"
#include "core/packs/progress.h"

namespace gridchase {

// What Night Watch keeps from one run to the next: tiers, cats and the medals of each day.

// With no map, and the usual size, chasers and rats. Only such a run earns anything.
bool isPlainNight(const Options& options);
// True for a daily run that has ended, and that counts for its date if it did so today.
bool countsForItsDate(const Game& game, QDate today);
// Enters the run if it has just ended and has earned anything.
void addNightRun(Progress& progress, const Game& game, QDate today);

int highestOpenTier(const Progress& progress);
// "Tier 2: Quick paws"
QString tierTitle(int tier);

// What earns cats.
int campaignStarsIn(const Progress& progress);
int bookMedalsIn(const Progress& progress);
bool hasEarned(const Progress& progress, CatBreed cat);

int boardsClearedIn(const State& state);
Medal medalFor(int points, const MedalTargets& targets);
// Of a daily run, as it stands.
DayRecord dayRecordOf(const State& state);
// The days in a row with a medal. It holds all through a day that has none yet.
int streakOn(const Progress& progress, QDate today);

} // namespace gridchase
