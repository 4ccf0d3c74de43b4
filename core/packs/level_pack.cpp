#include "core/packs/level_pack.h"

#include "core/formats/bundled_maps.h"
#include "core/game/map_header.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"

#include <QFileInfo>

#include <map>

namespace gridchase {
namespace {

bool hasBoardOf(const Options& level, const Options& options) {
    if (options.mode != level.mode || options.map.has_value() != level.map.has_value())
        return false;
    if (!level.map)
        return options.level == level.level && !options.size;
    return options.map->grid == level.map->grid && options.map->pieces == level.map->pieces;
}

bool playsLike(const Options& level, const Options& options) {
    if (level.mode->isPuzzle()) {
        const State usual = startLevel(level);
        const State played = startLevel(options);
        return played.cat == usual.cat && played.chasers == usual.chasers &&
               played.fish == usual.fish && options.planks == level.planks;
    }
    return options.level == level.level && options.rats == level.rats &&
           options.chasers == level.chasers &&
           (!level.map || playLines(options.map->header) == playLines(level.map->header));
}

} // namespace

Options PackLevel::optionsToPlay() const {
    Options seeded = options;
    seeded.seed = options.mode->isPuzzle() ? 0 : freshSeed();
    return seeded;
}

QString LevelPack::title() const {
    return isFolder() ? oneLine(QFileInfo(id).fileName()) : Text::tr(words.title);
}

const LevelPack& puzzleBook() {
    static const LevelPack book = [] {
        LevelPack pack{bookId,
                       {.title = QT_TRANSLATE_NOOP("Text", "Puzzle book"),
                        .tagline = QT_TRANSLATE_NOOP(
                            "Text", "Outwit the chasers turn by turn, one idea to a puzzle."),
                        .count = QT_TRANSLATE_NOOP("Text", "%1 puzzles"),
                        .showAll = QT_TRANSLATE_NOOP("Text", "All puzzles"),
                        .ending = QT_TRANSLATE_NOOP("Text", "Every chaser is outwitted.")}};
        for (const Chapter& chapter : chapters())
            for (const auto& [name, par] : chapter.puzzles)
                pack.levels.append(
                    {name, bundledOptions(*bundledMapNamed(name)), chapter.title, par});
        return pack;
    }();
    return book;
}

const LevelPack& campaignOf(const Mode& mode) {
    static const auto campaigns = [] {
        std::map<const Mode*, LevelPack> all;
        for (const Mode* each : modes()) {
            LevelPack& pack = all[each] = {each->name, {each->title, each->tagline}};
            if (each->ending.title != nullptr) {
                pack.words.endingTitle = each->ending.title;
                pack.words.ending = each->ending.text;
            }
            for (const Map& map : levelsOf(*each)) {
                const int level = static_cast<int>(pack.levels.size()) + 1;
                pack.levels.append({QString::number(level),
                                    {.mode = each, .level = level},
                                    titleOf(map.header.world)});
            }
        }
        return all;
    }();
    return campaigns.at(&mode);
}

std::optional<LevelInPack> findIn(const LevelPack& pack, const Options& options, Match match) {
    std::optional<LevelInPack> found;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const Options& level = pack.levels[index].options;
        // Of two files with the same level, the one with this name is meant.
        const bool isBetter = !found || (level.map && level.map->name == options.map->name);
        if (isBetter && hasBoardOf(level, options) &&
            (match == Match::Board || playsLike(level, options)))
            found = {pack, index};
    }
    return found;
}

std::optional<LevelInPack> builtInLevelOf(const Options& options, Match match) {
    // Most games need none of our maps read.
    if (!options.map && options.mode->hasLevels)
        return findIn(campaignOf(*options.mode), options, match);
    if (options.map && options.mode->isChasePuzzle() && options.pack.isEmpty())
        return findIn(puzzleBook(), options, match);
    return std::nullopt;
}

} // namespace gridchase
