#include "core/formats/game_code.h"

#include "core/bundled_maps.h"
#include "core/error.h"
#include "core/formats/map_file.h"
#include "core/modes/mode.h"

#include <QCryptographicHash>

namespace gridchase {
namespace {

QString fingerprint(Map map) {
    constexpr int digits = 6;
    map.comments.clear();
    const QByteArray text = mapLines(map).join(u'\n').toLatin1();
    return QString::fromLatin1(
        QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex().left(digits));
}

// Only the options that make a difference to this game.
QStringList variantParts(const Options& options) {
    QStringList parts;
    const bool mapHasRats = options.map && !options.map->rats.isEmpty();
    if (options.mode->hasRats && !mapHasRats && options.rats != Options::defaultRats)
        parts.append(u'R' + QString::number(options.rats));
    if (options.size && !options.map)
        parts.append(describe(*options.size));
    if (options.mode->hasChasers && !options.chasers.isEmpty())
        parts.append(describe(options.chasers).replace(u',', u'.'));
    if (options.map)
        parts.append(u'M' + fingerprint(*options.map));
    return parts;
}

Map mapWithFingerprint(const QString& wanted, const std::optional<Map>& openMap) {
    if (openMap && fingerprint(*openMap) == wanted)
        return *openMap;
    for (const BundledMap& bundled : bundledMaps())
        if (Map map = bundled.load(); fingerprint(map) == wanted)
            return map;
    throw Error(Text::tr("This code is for a map file: open that map, then paste the code again"));
}

} // namespace

QString gameCode(const Options& options) {
    QStringList parts{options.mode->name, QString::number(options.seed)};
    if (options.level != 1)
        parts.append(u'L' + QString::number(options.level));
    return (parts + variantParts(options)).join(u'-');
}

QString variantCode(const Options& options) {
    return (QStringList{options.mode->name} + variantParts(options)).join(u'-');
}

Options parseGameCode(const QString& code, const std::optional<Map>& openMap) {
    constexpr int longestCode = 1000;
    // Word processors and chat programs like to turn a hyphen into a dash.
    QStringList parts = code.left(longestCode).trimmed().toLower().replace(u'–', u'-').split(u'-');
    if (parts.size() < 2 || code.size() > longestCode)
        throw Error(Text::tr("“%1” is not a game code; one looks like hunt-4821-L3")
                        .arg(excerpt(code.trimmed())));

    Options options;
    options.mode = parseMode(parts.takeFirst());
    options.seed = parseSeed(parts.takeFirst());
    for (QString part : std::as_const(parts)) {
        if (part.startsWith(u'l'))
            options.level = parseLevel(part.mid(1));
        else if (part.startsWith(u'r'))
            options.rats = parseRats(part.mid(1));
        else if (part.startsWith(u'm'))
            options.map = mapWithFingerprint(part.mid(1), openMap);
        else if (!part.isEmpty() && part.front().isDigit())
            options.size = parseSize(part);
        else
            options.chasers = parsePack(part.replace(u'.', u','));
    }
    return options;
}

} // namespace gridchase
