#include "core/formats/bundled_maps.h"

#include "core/formats/book.h"
#include "core/formats/map_file.h"
#include "core/model/mode.h"
#include "core/modes/roundup_levels.h"
#include "core/notation/map_header.h"

#include <QDir>

namespace gridchase {

std::span<const Map> bundledMaps() {
    static const std::vector<Map> maps = [] {
        std::vector<Map> all;
        const auto add = [&](const char* name) {
            all.push_back(loadMap(QStringLiteral(":/maps/%1.grid").arg(name)));
        };
        std::ranges::for_each(std::array{"cloister", "cheese", "whiskers", "whirlpool"}, add);
        for (const Chapter& chapter : chapters())
            std::ranges::for_each(chapter.pages, add, &Chapter::Page::map);
        return all;
    }();
    return maps;
}

std::span<const Map> roundupLevels() {
    static const std::vector<Map> levels = [] {
        std::vector<Map> all;
        for (const QFileInfo& file : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name))
            all.push_back(loadMap(file.filePath()));
        return all;
    }();
    return levels;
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
