#include "core/packs/pack_library.h"

#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/game/map_header.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"

#include <QDir>
#include <QRegularExpression>

namespace gridchase {
namespace {

// So that "2" comes before "10". QCollator does that only where Qt has ICU and a locale.
QString sortKeyOf(const QFileInfo& file) {
    static const QRegularExpression piece("([0-9]+)|[^0-9]+");
    constexpr int digits = 20;
    QString key;
    for (const auto& match : piece.globalMatch(file.completeBaseName().toCaseFolded()))
        key += match.captured().rightJustified(match.hasCaptured(1) ? digits : 0, u'0');
    return key;
}

PackLevel readLevel(const QFileInfo& file, const QString& pack) {
    constexpr int idDigits = 12;
    const auto refuse = [&](const QString& why) {
        throw Error(oneLine(file.fileName()) + QStringLiteral(": ") + why);
    };
    if (!file.isFile()) // a pipe could keep us waiting for ever
        refuse(Text::tr("it is not an ordinary file"));
    if (file.size() > limits::packLevelBytes)
        refuse(Text::tr("a level of a pack has at most %1 KiB").arg(limits::packLevelBytes / 1024));
    const Map map = parseMap(readText(file.filePath(), limits::packLevelBytes), file.fileName());
    if (std::max(map.grid.width(), map.grid.height()) > limits::packLevelSide)
        refuse(
            Text::tr("a level of a pack has at most %1 cells a side").arg(limits::packLevelSide));

    Options options = onMap({.pack = pack}, map);
    options.mode = &modeThatSuits(map);
    const State start = startLevel(options);
    return {.id = digestOf(playLines(map.header) + rowLines(map), idDigits),
            .options = options,
            .par = start.par.value_or(0)};
}

} // namespace

LevelPack PackLibrary::read(const QString& folder) {
    const auto refuse = [&](const QString& why) {
        throw Error(describePath(folder) + QStringLiteral(": ") + why);
    };
    LevelPack pack{QFileInfo(folder).canonicalFilePath()};
    if (!QFileInfo(pack.id).isDir() || !QDir(pack.id).isReadable())
        refuse(Text::tr("there is no such folder, or it cannot be read"));
    QFileInfoList files =
        QDir(pack.id).entryInfoList({"*.grid"}, QDir::Files | QDir::System, QDir::Name);
    if (files.size() > limits::packLevels)
        refuse(Text::tr("a level pack has at most %1 levels").arg(limits::packLevels));
    std::ranges::stable_sort(files, {}, sortKeyOf);
    for (const QFileInfo& file : std::as_const(files)) {
        try {
            pack.levels.append(readLevel(file, pack.id));
        } catch (const Error& error) {
            pack.problems.append(error.message());
        }
    }
    if (pack.levels.isEmpty())
        refuse(pack.problems.value(
            0, Text::tr("a level pack is a folder of .grid files, and this one has none")));
    lastOptions_ = {};
    return folders_[pack.id] = pack;
}

std::optional<LevelInPack> PackLibrary::levelWithBoardOf(const Options& options) const {
    for (const LevelPack& pack : folders_)
        if (std::optional<LevelInPack> level = findIn(pack, options, Match::Board))
            return level;
    return std::nullopt;
}

const std::optional<LevelInPack>& PackLibrary::levelOf(const Options& options) {
    if (options == lastOptions_)
        return lastLevel_;
    try {
        if (options.pack.isEmpty())
            lastLevel_ = builtInLevelOf(options);
        else
            lastLevel_ = findIn(folders_.contains(options.pack) ? folders_[options.pack]
                                                                : read(options.pack),
                                options);
    } catch (const Error&) {
        lastLevel_.reset(); // the folder has gone, and the game goes on without it
    }
    lastOptions_ = options;
    return lastLevel_;
}

} // namespace gridchase
