#include "core/formats/bundled_maps.h"

#include "core/formats/map_file.h"
#include "core/game/map_header.h"
#include "core/model/mode.h"
#include "core/modes/modes.h"

#include <QDir>

#include <map>

namespace gridchase {

std::span<const Chapter> chapters() {
    static const std::vector<Chapter> all{
        {QT_TRANSLATE_NOOP("Text", "By Sight"),
         {{"nook", 5},
          {"pocket", 10},
          {"crack", 11},
          {"patience", 14},
          {"corners", 17},
          {"fetch", 20}}},
        {QT_TRANSLATE_NOOP("Text", "Other Minds"),
         {{"across", 11},
          {"roundabout", 18},
          {"feint", 12},
          {"bump", 8},
          {"upstairs", 16},
          {"double", 16}}},
        {QT_TRANSLATE_NOOP("Text", "Company"),
         {{"file", 10},
          {"parking", 12},
          {"detour", 14},
          {"merge", 22},
          {"court", 25},
          {"couple", 36}}},
        {QT_TRANSLATE_NOOP("Text", "Planks"),
         {{"plank", 6},
          {"empty", 8},
          {"door", 14},
          {"longer", 18},
          {"roadblock", 11},
          {"carpenter", 14}}},
        {QT_TRANSLATE_NOOP("Text", "Fish"),
         {{"bite", 11},
          {"early", 15},
          {"seconds", 21},
          {"table", 23},
          {"cornered", 17},
          {"time", 15}}},
        {QT_TRANSLATE_NOOP("Text", "Flaps and Gangways"),
         {{"flap", 9},
          {"oneway", 11},
          {"backdoor", 15},
          {"sideways", 13},
          {"marking", 18},
          {"cage", 19}}},
        {QT_TRANSLATE_NOOP("Text", "The Pack"),
         {{"flank", 13},
          {"motley", 14},
          {"pincer", 10},
          {"divide", 18},
          {"each", 12},
          {"finale", 26}}},
    };
    return all;
}

std::span<const Map> bundledMaps() {
    static const std::vector<Map> maps = [] {
        std::vector<Map> all;
        const auto add = [&](const char* name) {
            all.push_back(loadMap(QStringLiteral(":/maps/%1.grid").arg(name)));
        };
        std::ranges::for_each(std::array{"cloister", "cheese", "whiskers", "whirlpool"}, add);
        for (const Chapter& chapter : chapters())
            std::ranges::for_each(chapter.puzzles, add, &Chapter::Puzzle::map);
        return all;
    }();
    return maps;
}

std::span<const Map> levelsOf(const Mode& mode) {
    if (!mode.hasLevels)
        return {};
    static const std::map<const Mode*, std::vector<Map>> levels = [] {
        std::map<const Mode*, std::vector<Map>> all;
        for (const Mode* each : modes())
            for (const QFileInfo& file : QDir(QStringLiteral(":/levels/") + each->name)
                                             .entryInfoList(QDir::Files, QDir::Name))
                all[each].push_back(loadMap(file.filePath()));
        return all;
    }();
    return levels.at(&mode);
}

QString shortNameOf(const Map& bundled) {
    return bundled.name.section(u'.', 0, 0);
}

const Map* bundledMapNamed(const QString& name) {
    for (const Map& bundled : bundledMaps())
        if (name.toLower() == shortNameOf(bundled))
            return &bundled;
    return nullptr;
}

const Map* findBundled(const Map& map) {
    for (const Map& bundled : bundledMaps())
        if (map.grid == bundled.grid && map.pieces == bundled.pieces &&
            (map.header == MapHeader{} || playLines(map.header) == playLines(bundled.header)))
            return &bundled;
    return nullptr;
}

Options bundledOptions(const Map& bundled) {
    return onMap({.seed = bundled.header.mode->isPuzzle() ? 0 : freshSeed()}, bundled);
}

MapWords wordsFor(const Options& options) {
    const Map* map = options.playedMap();
    if (map == nullptr)
        return {};
    const Map* bundled = options.map ? findBundled(*map) : map;
    const bool isOurs =
        bundled != nullptr && (map->header == MapHeader{} || map->header == bundled->header);
    const MapHeader& header = isOurs ? bundled->header : map->header;
    const auto shown = [&](const QString& text) {
        return isOurs ? Text::tr(text.toUtf8().constData()) : text;
    };
    // Advice for one mode would mislead in another.
    const bool isMeantForThis = header.mode == nullptr || header.mode == options.mode;
    return {shown(header.title), isMeantForThis ? shown(header.about) : QString()};
}

} // namespace gridchase
