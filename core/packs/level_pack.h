#pragma once

#include "core/model/options.h"

namespace gridchase {

struct PackLevel {
    QString id;                    // what its progress is kept under
    Options options;               // its usual settings, which are the only ones that earn anything
    const char* section = nullptr; // the heading that it stands under, to be translated
    int par = 0;                   // 0 if it is not known beforehand

    bool operator==(const PackLevel&) const = default;

    // With a fresh seed, unless it is a puzzle.
    Options optionsToPlay() const;
};

// Levels in order: a mode's own, the puzzle book, or a folder of maps.
struct LevelPack {
    // All to be translated.
    struct Words {
        const char* title = nullptr; // a folder has its name instead
        const char* tagline = nullptr;
        const char* count = QT_TRANSLATE_NOOP("Text", "%1 levels");
        const char* showAll = QT_TRANSLATE_NOOP("Text", "All levels");
        const char* endingTitle = QT_TRANSLATE_NOOP("Text", "The End");
        const char* ending = QT_TRANSLATE_NOOP("Text", "Every level is won.");

        bool operator==(const Words&) const = default;
    };

    QString id; // a mode's name, "book", or the path of a folder
    Words words;
    QList<PackLevel> levels; // at least one
    QStringList problems;    // a line for each file that was left out

    bool operator==(const LevelPack&) const = default;

    QString title() const;
    bool isFolder() const { return words.title == nullptr; }
    // True for a mode's own levels, which are played as one run that keeps its score and lives.
    bool isOneRun() const { return !levels.first().options.map; }
};

// One level of a pack.
struct LevelInPack {
    LevelPack pack;
    int index = 0;

    const PackLevel& level() const { return pack.levels[index]; }
    int number() const { return index + 1; }
    bool isLast() const { return number() == pack.levels.size(); }
};

constexpr const char* bookId = "book";

const LevelPack& puzzleBook();
// For a mode that has levels.
const LevelPack& campaignOf(const Mode& mode);

// Exactly the level's own game, or its board under whatever rules.
enum class Match : std::uint8_t { Game, Board };

std::optional<LevelInPack> findIn(const LevelPack& pack, const Options& options,
                                  Match match = Match::Game);
// The campaign's level or the book's puzzle that these options play, whichever file, code or menu
// they come from.
std::optional<LevelInPack> builtInLevelOf(const Options& options, Match match = Match::Game);

} // namespace gridchase
