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
        BundledMap{"cloister.grid", QT_TRANSLATE_NOOP("Text", "The Cloister"),
                   QT_TRANSLATE_NOOP("Text", "Wide walks and many ways out: room to learn fences."),
                   &huntMode, ""},
        BundledMap{"cheese.grid", QT_TRANSLATE_NOOP("Text", "The Cheese Cellar"),
                   QT_TRANSLATE_NOOP(
                       "Text", "Run rings round the cheeses, and corner rats in the alcoves."),
                   &huntMode, ""},
        BundledMap{"whiskers.grid", QT_TRANSLATE_NOOP("Text", "Whiskers"),
                   QT_TRANSLATE_NOOP("Text", "The ears are dead ends, for rats and for you."),
                   &huntMode, ""},
        BundledMap{"whirlpool.grid", QT_TRANSLATE_NOOP("Text", "The Whirlpool"),
                   QT_TRANSLATE_NOOP(
                       "Text", "Two planks close a lane and send a chaser the long way round."),
                   &huntMode, ""},
        BundledMap{
            "pocket.grid", QT_TRANSLATE_NOOP("Text", "The Pocket"),
            QT_TRANSLATE_NOOP("Text", "A chaser that goes by sight never backs out of a pocket."),
            &pursuitMode, "sight"},
        BundledMap{
            "across.grid", QT_TRANSLATE_NOOP("Text", "Across First"),
            QT_TRANSLATE_NOOP("Text", "This chaser moves across before it moves up or down."),
            &pursuitMode, "axis"},
        BundledMap{
            "crack.grid", QT_TRANSLATE_NOOP("Text", "Watertight"),
            QT_TRANSLATE_NOOP("Text", "No chaser slips between walls that touch at a corner."),
            &pursuitMode, "sight"},
        BundledMap{"patience.grid", QT_TRANSLATE_NOOP("Text", "Patience"),
                   QT_TRANSLATE_NOOP("Text", "Sometimes the best move is to wait."), &pursuitMode,
                   "sight"},
        BundledMap{
            "feint.grid", QT_TRANSLATE_NOOP("Text", "The Feint"),
            QT_TRANSLATE_NOOP(
                "Text", "An ambusher aims ahead of you: set off one way, then take the other."),
            &pursuitMode, "ambush"},
        BundledMap{
            "roundabout.grid", QT_TRANSLATE_NOOP("Text", "The Roundabout"),
            QT_TRANSLATE_NOOP(
                "Text", "A chaser that knows the way cannot be trapped, so get it behind you."),
            &pursuitMode, "path"},
        BundledMap{"merge.grid", QT_TRANSLATE_NOOP("Text", "Two Become One"),
                   QT_TRANSLATE_NOOP(
                       "Text", "Two chasers of a kind that meet on one cell never part again."),
                   &pursuitMode, "sight"},
        BundledMap{
            "couple.grid", QT_TRANSLATE_NOOP("Text", "The Odd Couple"),
            QT_TRANSLATE_NOOP("Text", "They think differently, but one room can hold them both."),
            &pursuitMode, "sight,axis"},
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
