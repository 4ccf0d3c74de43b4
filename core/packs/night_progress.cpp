#include "core/packs/night_progress.h"

#include "core/modes/modes.h"
#include "core/night/rules.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

bool isEarningRun(const Game& game) {
    return game.mode().isNightWatch() && runHasEnded(game.state()) && game.isRanked() &&
           isPlainNight(game.state().options);
}

} // namespace

bool isPlainNight(const Options& options) {
    return !options.map && !options.size && options.chasers.isEmpty() &&
           options.rats == Options::defaultRats;
}

// The next day too, so that a run may go on past midnight.
bool countsForItsDate(const Game& game, QDate today) {
    const QDate day = dateOf(game.state().options.seed);
    return game.mode().isDaily && isEarningRun(game) && day.isValid() &&
           (today == day || today == day.addDays(1));
}

void addNightRun(Progress& progress, const Game& game, QDate today) {
    const State& state = game.state();
    if (countsForItsDate(game, today)) {
        const DayRecord record = dayRecordOf(state);
        DayRecord& best = progress.days[dateOf(state.options.seed)];
        if (std::pair(record.medal, record.points) >= std::pair(best.medal, best.points))
            best = record;
    } else if (!game.mode().isDaily && isEarningRun(game) && state.status == Status::Won &&
               state.options.tier <= highestOpenTier(progress)) {
        progress.tiersWon = std::max(progress.tiersWon, state.options.tier);
    }
}

int highestOpenTier(const Progress& progress) {
    return std::min(highestTier, progress.tiersWon + 1);
}

QString tierTitle(int tier) {
    return Text::tr("Tier %1: %2").arg(tier).arg(Text::tr(tiers()[tier - 1].title));
}

int campaignStarsIn(const Progress& progress) {
    return progress.summaryOf(campaignOf(roundupMode)).stars;
}

int bookMedalsIn(const Progress& progress) {
    return progress.summaryOf(puzzleBook()).won;
}

bool hasEarned(const Progress& progress, CatBreed cat) {
    return campaignStarsIn(progress) >= rowOf(cat).campaignStars &&
           bookMedalsIn(progress) >= rowOf(cat).bookMedals;
}

int boardsClearedIn(const State& state) {
    return state.options.level - state.firstLevel + (state.status == Status::Won ? 1 : 0);
}

Medal medalFor(int points, const MedalTargets& targets) {
    if (points >= targets.gold)
        return Medal::Gold;
    if (points >= targets.silver)
        return Medal::Silver;
    return points >= targets.bronze ? Medal::Bronze : Medal::None;
}

DayRecord dayRecordOf(const State& state) {
    return {.points = state.score,
            .medal = medalFor(state.score, medalTargets(state.options)),
            .boards = boardsClearedIn(state),
            .bestPen = state.night->run.bestPen,
            .revision = state.options.revision};
}

int streakOn(const Progress& progress, QDate today) {
    const auto hasMedal = [&](QDate day) { return progress.days.value(day).medal != Medal::None; };
    int streak = 0;
    for (QDate day = hasMedal(today) ? today : today.addDays(-1); hasMedal(day);
         day = day.addDays(-1))
        ++streak;
    return streak;
}

} // namespace gridchase
