#pragma once

#include "core/game/game.h"
#include "core/storage/stored_file.h"

#include <QDate>
#include <QMap>

namespace gridchase {

// A finished timed run, or a solved puzzle.
struct Score {
    static constexpr int longestName = 24;

    QString variant; // the variantCode of its options
    QString code;    // the gameCode that plays it again
    QString name;
    QDate date;
    int level = 1;
    int points = 0;
    int moves = 0; // of a puzzle; 0 for a timed run
    int par = 0;   // 0 if unknown

    bool operator==(const Score&) const = default;

    bool isPuzzle() const { return moves > 0; }
    // Its variant, and for a run that began past level 1, that level: "hunt-R9-L30". Each
    // daily board has a table to itself, named by its code.
    QString table() const;
    // The name of the file that holds its recording. A new player's name leaves it as it is.
    QString recordingName() const;
};

// The table that a game from these options would be entered in.
QString tableFor(const Options& start);

// Stands for a puzzle as it begins, whichever code, map or level it is reached by.
QString puzzleFingerprint(const State& start);

// What this game has earned as it stands: nothing if it is unranked, or has scored nothing.
std::optional<Score> scoreOf(const Game& game, const QString& name, QDate date);

struct ScoreBook {
    static constexpr int runsPerTable = 10;
    static constexpr int puzzlesPerTable = 200;
    static constexpr int mostScores = 20'000;

    QList<Score> scores;
    QMap<QString, int> highestLevels; // by mode name
    QStringList helpedPuzzles; // the fingerprints of those that a hint or solution was shown for

    bool operator==(const ScoreBook&) const = default;

    // Runs by points, and puzzles by level, the highest first.
    QList<Score> table(const QString& name) const;
    // The row that it takes, from 0, or nothing if it is not good enough. A puzzle keeps only its
    // fewest moves.
    std::optional<int> add(const Score& score);
    void rename(const Score& score, const QString& name);
    void reach(const Mode& mode, int level);
    void noteHelp(const QString& puzzle);
};

QByteArray scoreBookBytes(const ScoreBook& book);
ScoreBook parseScoreBook(const QString& text, const QString& path);

inline constexpr SharedFile<ScoreBook> scoreFile{parseScoreBook, scoreBookBytes};

// Brings a folder of recordings into line with a score book to which `score` has been added: its
// run is saved if it took a place, and those of the scores that it pushed out are removed.
void followWithRecordings(const QString& folder, const ScoreBook& before, const ScoreBook& after,
                          const Score& score, const Recording& run);

} // namespace gridchase
