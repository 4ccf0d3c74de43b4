#include "core/bundled_maps.h"

#include "core/formats/map_file.h"
#include "core/modes/mode.h"

namespace gridchase {

Map BundledMap::load() const {
    return loadMap(QStringLiteral(":/maps/") + file);
}

Options BundledMap::options(std::uint32_t seed) const {
    Options options;
    options.mode = mode;
    options.seed = seed;
    options.map = load();
    if (!QByteArrayView(chasers).isEmpty())
        options.chasers = parsePack(chasers);
    return options;
}

std::span<const BundledMap> bundledMaps() {
    static constexpr std::array table{
        BundledMap{"pocket.grid", QT_TRANSLATE_NOOP("Text", "The Pocket"),
                   QT_TRANSLATE_NOOP("Text", "A chaser that goes by sight never backs out."),
                   &pursuitMode, "sight"},
    };
    return table;
}

const BundledMap* findBundled(const Map& map) {
    for (const BundledMap& bundled : bundledMaps())
        if (map.name == QLatin1String(bundled.file) && map == bundled.load())
            return &bundled;
    return nullptr;
}

} // namespace gridchase
