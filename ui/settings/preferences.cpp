#include "ui/settings/preferences.h"

#include <QFileInfo>

namespace gridchase {

Options defaultsFor(const Options& options) {
    Options usual{.mode = options.mode,
                  .seed = options.seed,
                  .tier = options.tier,
                  .cat = options.cat,
                  .revision = options.revision};
    if (options.map) {
        usual = onMap(usual, *options.map);
        usual.mode = options.mode;
    } else if (constexpr Size roomToDraw{25, 19}; !options.mode->isGame()) {
        usual.size = roomToDraw; // the rules would choose one as small as 9 × 9
    }
    return usual;
}

Options Preferences::newOptions(const Mode& mode) const {
    const GameChoices chosen = choices.value(mode.name);
    Options options = chosen.options;
    options.mode = &mode;
    options.revision = newestRevision;
    // The file may have been edited, and must not ask for a game that the mode does not have.
    options.level = std::min(options.level, mode.lastLevel);
    if (!mode.isNightWatch() || mode.isDaily) {
        options.tier = 1;
        options.cat = CatBreed::Ginger;
    }
    if (!chosen.keepsSeed || (mode.isNightWatch() && mode.isDaily))
        options.seed = newSeedFor(mode);
    options.size = options.size ? options.size : defaultsFor(options).size;
    return options;
}

void Preferences::remember(const Options& before, const GameChoices& after) {
    GameChoices& kept = choices[before.mode->name];
    if (after.isFromDefaults)
        kept = {{.tier = kept.options.tier, .cat = kept.options.cat}}; // the dialog shows neither
    const Options unchanged = after.isFromDefaults ? defaultsFor(before) : before;
    const auto keepIfChanged = [&](auto field) {
        if (unchanged.*field != after.options.*field)
            kept.options.*field = after.options.*field;
    };
    keepIfChanged(&Options::level);
    keepIfChanged(&Options::rats);
    keepIfChanged(&Options::size);
    keepIfChanged(&Options::chasers);
    keepIfChanged(&Options::planks);
    keepIfChanged(&Options::goal);
    kept.options.mode = before.mode;
    kept.options.seed = after.options.seed;
    kept.keepsSeed = after.keepsSeed;
}

void Preferences::rememberRun(const Mode& mode, int tier, CatBreed cat) {
    Options& kept = choices[mode.name].options;
    kept.mode = &mode;
    kept.tier = tier;
    kept.cat = cat;
}

void Preferences::rememberPack(const QString& folder) {
    packs.removeAll(folder);
    packs = (QStringList{folder} + packs).mid(0, mostPacks);
}

void Preferences::rememberFile(const QString& path, const Mode& mode) {
    if (path.isEmpty())
        return;
    const QString whole = QFileInfo(path).absoluteFilePath();
    recentFiles.removeIf([&](const RecentFile& file) { return file.path == whole; });
    recentFiles.prepend({whole, &mode});
    recentFiles = recentFiles.mid(0, mostRecentFiles);
}

} // namespace gridchase
