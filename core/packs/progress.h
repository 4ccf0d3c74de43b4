#pragma once

#include "core/game/game.h"
#include "core/model/input.h"
#include "core/model/state.h"
#include "core/packs/level_pack.h"

#include <QDate>
#include <QMap>

namespace gridchase {

// Bronze is for a win with help. Without help a win earns gold, or silver if it is of a puzzle and
// took more moves than par.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

// The best that was done in one level. All but `isWon` count only games without help.
struct LevelRecord {
    bool isWon = false;
    Stars stars;
    int points = 0; // the most made in this level alone, if it is timed
    int moves = 0;  // the fewest, if it is a puzzle
    int par = 0;    // where the level's own is not known beforehand
    QDate helpedOn; // the last day that a hint or the solution was shown

    bool operator==(const LevelRecord&) const = default;

    void addSolution(int movesMade);
    // The game has just won this level.
    void addWin(const Game& game, const PackLevel& level);
    int parOf(const PackLevel& level) const { return level.par > 0 ? level.par : par; }
    Medal medalIn(const PackLevel& level) const;
    // With every star, or with gold.
    bool isPerfectIn(const PackLevel& level) const;
};

// How the player stands in one pack.
struct PackSummary {
    int won = 0;
    int stars = 0;
    int mostStars = 0;
    QMap<Medal, int> medals; // of the levels that have no stars
    std::optional<int> next; // the first level not won, or else the first that can be bettered
};

// The best run of one day's short Night Watch. Its medal is stored, since the targets may be tuned.
struct DayRecord {
    int points = 0;
    Medal medal = Medal::None;
    int boards = 0; // that were cleared
    int bestPen = 0;
    int revision = newestRevision;

    bool operator==(const DayRecord&) const = default;
};

// What the player has won in every pack, and in Night Watch. Nothing is ever taken away.
struct Progress {
    QMap<QString, QMap<QString, LevelRecord>> packs; // by the ids of pack and level
    int tiersWon = 0; // each opens the next, so they are the first so many
    QMap<QDate, DayRecord> days;

    bool operator==(const Progress&) const = default;

    LevelRecord recordOf(const LevelInPack& at) const {
        return packs.value(at.pack.id).value(at.level().id);
    }
    LevelRecord& recordFor(const LevelInPack& at) { return packs[at.pack.id][at.level().id]; }
    Medal medalOf(const LevelInPack& at) const { return recordOf(at).medalIn(at.level()); }
    PackSummary summaryOf(const LevelPack& pack) const;
    bool hasFinished(const LevelPack& pack) const {
        return summaryOf(pack).won == pack.levels.size();
    }
};

// What follows a level that has ended: an input for the same game, the next level of its pack, or
// after the last level the choice of levels.
using NextScreen = std::variant<Input, PackLevel, LevelPack>;

NextScreen whatFollows(const State& ended, const std::optional<LevelInPack>& level);

// Games with the same key share one autosave. Each pack has its own, each mode has one, and each
// mode has another for the player's own maps.
QString autosaveKeyOf(const Options& options);
// False once a run is over, or a level that is a game by itself is won.
bool canBeContinued(const State& state);

// The strategies that this level or puzzle of ours is the first to have.
StrategyList newcomersIn(const Options& options);

} // namespace gridchase
