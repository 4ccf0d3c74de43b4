#include "core/formats/game_code.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/map_file.h"
#include "core/formats/share_code.h"
#include "core/game/map_header.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"

#include <QRegularExpression>

namespace gridchase {
namespace {

QString fingerprint(const Map& map) {
    constexpr int digits = 6;
    // Our own maps go by their rows alone, as they did before they had headers.
    const QStringList header = findBundled(map) != nullptr ? QStringList() : playLines(map.header);
    return digestOf(header + rowLines(map), digits);
}

// Only the options that make a difference to this game.
QStringList variantParts(const Options& options) {
    QStringList parts;
    if (options.mode->hasRats && !options.mapPlaces(Role::Rat) &&
        options.rats != Options::defaultRats)
        parts.append(u'R' + QString::number(options.rats));
    if (options.size && !options.map)
        parts.append(describe(*options.size));
    if (options.mode->hasChasers && !options.chasers.isEmpty())
        parts.append(describe(options.chasers).replace(u',', u'.'));
    if (options.mode->isChasePuzzle() && options.planks > 0)
        parts.append(u'P' + QString::number(options.planks));
    if (options.mode->isChasePuzzle() && options.goal != Goal::Exit)
        parts.append(nameOf(options.goal));
    if (options.mode->isNightWatch() && options.tier != 1)
        parts.append(u'T' + QString::number(options.tier));
    if (options.mode->isNightWatch() && options.cat != CatBreed::Ginger)
        parts.append(rowOf(options.cat).name);
    // Its rules are tuned from one release to the next, so a code always says which it means.
    if (options.mode->isNightWatch())
        parts.append(u'V' + QString::number(options.revision));
    if (options.map)
        parts.append(u'M' + fingerprint(*options.map));
    return parts;
}

Map mapWithFingerprint(const QString& wanted, const std::optional<Map>& openMap) {
    if (openMap && fingerprint(*openMap) == wanted)
        return *openMap;
    for (const Map& bundled : bundledMaps())
        if (fingerprint(bundled) == wanted)
            return bundled;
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

CodePart kindOfCodePart(const QString& part) {
    static const std::array shapes{QRegularExpression("^l[^a-z]*$"),
                                   QRegularExpression("^r[^a-z]*$"),
                                   QRegularExpression("^m[0-9a-f]{6}$|^m[0-9a-f]*[0-9]"),
                                   QRegularExpression("^[0-9]"),
                                   QRegularExpression("^p[^a-z]*$"),
                                   QRegularExpression("^fish$"),
                                   QRegularExpression("^t[^a-z]*$"),
                                   QRegularExpression("^v[^a-z]*$")};
    if (std::ranges::any_of(
            catBreeds, [&](const CatBreedRow& row) { return part == QLatin1String(row.name); }))
        return CodePart::Cat;
    const auto fits = [&](const QRegularExpression& shape) { return shape.match(part).hasMatch(); };
    return static_cast<CodePart>(std::ranges::find_if(shapes, fits) - shapes.begin());
}

Options parseGameCode(const QString& code, const std::optional<Map>& openMap) {
    constexpr int longestCode = 1000;
    if (hasLevelCode(code))
        return parseLevelCode(code);
    // Word processors and chat programs like to quote it, and to turn a hyphen into a dash.
    static const QRegularExpression quotes("^[\\s>\"'`“‘«]+|[\\s\"'`”’»]+$");
    QStringList parts =
        code.left(longestCode).trimmed().remove(quotes).toLower().replace(u'–', u'-').split(u'-');
    if (parts.size() < 2 || code.size() > longestCode)
        throw Error(Text::tr("“%1” is not a game code; one looks like hunt-4821-L3")
                        .arg(excerpt(code.trimmed())));

    Options options;
    options.mode = parseMode(parts.takeFirst());
    options.seed = parseSeed(parts.takeFirst());
    for (QString part : std::as_const(parts)) {
        switch (kindOfCodePart(part)) {
        case CodePart::Level: options.level = parseLevel(part.mid(1)); break;
        case CodePart::Rats: options.rats = parseRats(part.mid(1)); break;
        case CodePart::Map: options.map = mapWithFingerprint(part.mid(1), openMap); break;
        case CodePart::Size: options.size = parseSize(part); break;
        case CodePart::Planks: options.planks = parsePlanks(part.mid(1)); break;
        case CodePart::Goal: options.goal = parseGoal(part); break;
        case CodePart::Tier: options.tier = parseTier(part.mid(1)); break;
        case CodePart::Revision: options.revision = parseRevision(part.mid(1)); break;
        case CodePart::Cat: options.cat = parseCat(part); break;
        case CodePart::Chasers: options.chasers = parseStrategies(part.replace(u'.', u',')); break;
        }
    }
    // The editor's codes name no chasers, and gave our maps plain ones before they had headers.
    if (!options.mode->isGame() && options.map && options.map != openMap)
        options.map->header = {};
    return options;
}

} // namespace gridchase
