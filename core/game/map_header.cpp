#include "core/game/map_header.h"

#include "core/base/parsing.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"

#include <QRegularExpression>

namespace gridchase {
namespace {

struct HeaderKey {
    const char* name;
    bool affectsPlay;
    QString (*write)(const MapHeader&);       // empty for what is usual
    void (*read)(MapHeader&, const QString&); // throws an Error
};

QString parseWords(const char* key, const QString& text, int longest) {
    if (text.size() > longest)
        throw Error(
            Text::tr("“%1” has at most %2 characters").arg(QLatin1String(key)).arg(longest));
    return oneLine(text);
}

// People put spaces between names as often as commas.
StrategyList parseNames(const QString& text) {
    static const QRegularExpression gap("[,\\s]+");
    return parseStrategies(text.split(gap, Qt::SkipEmptyParts).join(u','), strategies());
}

constexpr std::array headerKeys{
    HeaderKey{"title", false, [](const MapHeader& header) { return header.title; },
              [](MapHeader& header, const QString& text) {
                  header.title = parseWords("title", text, longestTitle);
              }},
    HeaderKey{"about", false, [](const MapHeader& header) { return header.about; },
              [](MapHeader& header, const QString& text) {
                  header.about = parseWords("about", text, longestAbout);
              }},
    HeaderKey{"mode", true,
              [](const MapHeader& header) {
                  return QString(header.mode != nullptr ? header.mode->name : "");
              },
              [](MapHeader& header, const QString& text) { header.mode = parseMode(text); }},
    HeaderKey{"chasers", true, [](const MapHeader& header) { return describe(header.chasers); },
              [](MapHeader& header, const QString& text) { header.chasers = parseNames(text); }},
    HeaderKey{"planks", true,
              [](const MapHeader& header) {
                  return header.planks > 0 ? QString::number(header.planks) : QString();
              },
              [](MapHeader& header, const QString& text) { header.planks = parsePlanks(text); }},
    HeaderKey{"goal", true,
              [](const MapHeader& header) {
                  return QString(header.goal == Goal::Exit ? "" : nameOf(header.goal));
              },
              [](MapHeader& header, const QString& text) { header.goal = parseGoal(text); }},
    HeaderKey{"hints", true,
              [](const MapHeader& header) { return QString(header.allowsHints ? "" : "off"); },
              [](MapHeader& header, const QString& text) {
                  header.allowsHints = parseSwitch("hints", text);
              }},
    HeaderKey{"place", true,
              [](const MapHeader& header) {
                  return QString(header.world == World::None ? "" : nameOf(header.world));
              },
              [](MapHeader& header, const QString& text) {
                  header.world = static_cast<World>(
                      parseChoice("place", text, {worldNames.begin(), worldNames.end()}));
              }},
    HeaderKey{"waves", true, [](const MapHeader& header) { return describe(header.waves); },
              [](MapHeader& header, const QString& text) { header.waves = parseWaves(text); }},
    HeaderKey{"pen", true,
              [](const MapHeader& header) {
                  return header.penGoal > 0 ? QString::number(header.penGoal) : QString();
              },
              [](MapHeader& header, const QString& text) {
                  header.penGoal = parseInt("pen", text, 1, limits::rats);
              }},
};

QStringList linesOf(const MapHeader& header, bool onlyForPlay) {
    QStringList lines;
    for (const HeaderKey& key : headerKeys)
        if (const QString value = key.write(header);
            !value.isEmpty() && (key.affectsPlay || !onlyForPlay))
            lines.append(key.name + QStringLiteral(": ") + value);
    return lines;
}

} // namespace

QStringList headerLines(const MapHeader& header) {
    return linesOf(header, false);
}

QStringList playLines(const MapHeader& header) {
    return linesOf(header, true);
}

void HeaderReader::read(const QString& line) {
    QStringList names;
    for (const HeaderKey& key : headerKeys)
        names.append(key.name);
    const HeaderKey& key =
        headerKeys[parseChoice(Text::tr("the key"), line.section(u':', 0, 0).trimmed(), names)];
    if (keysRead_.contains(key.name))
        throw Error(Text::tr("“%1” is given twice").arg(QLatin1String(key.name)));
    keysRead_.append(key.name);
    key.read(header_, line.section(u':', 1).simplified());
}

} // namespace gridchase
