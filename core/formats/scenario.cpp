#include "core/formats/scenario.h"

#include "core/base/parsing.h"
#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/model/options.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace gridchase {
namespace {

QString parsePublishedLength(const QString& text) {
    static const QRegularExpression number(R"(^-?\d{1,12}(\.\d{1,20})?(e[-+]?\d{1,3})?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!number.match(text).hasMatch())
        throw Error(
            Text::tr("the length must be a number such as 12.5, not “%1”").arg(excerpt(text)));
    return text;
}

void addRow(Scenario& scenario, const QString& text) {
    constexpr int numbersAfterName = 7;
    QStringList words = text.split(u' ');
    if (words.size() < numbersAfterName + 2)
        throw Error(Text::tr("a problem has nine columns: bucket, map, width, height, start x and "
                             "y, goal x and y, and length"));
    if (scenario.rows.size() == limits::problems)
        throw Error(Text::tr("a scenario holds at most %1 problems").arg(limits::problems));
    const int bucket = parseInt("bucket", words.takeFirst(), 0, limits::counter);
    const QStringList numbers = words.last(numbersAfterName);
    const QString mapName = words.first(words.size() - numbersAfterName).join(u' ');
    const Size size{parseInt("width", numbers[0], 1, limits::side),
                    parseInt("height", numbers[1], 1, limits::side)};
    if (scenario.rows.isEmpty()) {
        scenario.mapName = mapName;
        scenario.mapSize = size;
    } else if (mapName != scenario.mapName || size != scenario.mapSize) {
        throw Error(Text::tr("all problems of a scenario must be on one map"));
    }
    scenario.rows.append({bucket, parseCell(numbers[2], numbers[3], size),
                          parseCell(numbers[4], numbers[5], size),
                          parsePublishedLength(numbers.last())});
}

// The published files name their map with the folders of the machine that made them.
QString findMapOf(const Scenario& scenario, const QString& path) {
    const QFileInfo file(path);
    const QString named = QString(scenario.mapName).replace(u'\\', u'/');
    for (const QString& name : {named, QFileInfo(named).fileName(), file.completeBaseName()})
        if (const QFileInfo map(file.dir(), name); map.isFile() && map != file)
            return map.filePath();
    throw Error(Text::tr("%1: its map, “%2”, is not beside it")
                    .arg(describePath(path), excerpt(QFileInfo(named).fileName())));
}

} // namespace

Scenario parseScenario(const QString& text, const QString& path) {
    Scenario scenario{.name = QFileInfo(path).fileName()};
    int number = 0;
    for (const QStringView whole : qTokenize(withPlainLineEnds(text), u'\n')) {
        const QString line = whole.toString().simplified();
        ++number;
        try {
            if (!line.isEmpty() && !isScenario({}, line))
                addRow(scenario, line);
        } catch (const Error& error) {
            throw Error(describeAtLine(path, number, error));
        }
    }
    if (scenario.rows.isEmpty())
        throw Error(Text::tr("%1: there is no problem in the file").arg(describePath(path)));
    return scenario;
}

Scenario loadScenario(const QString& path, const QString& mapPath) {
    Scenario scenario = parseScenario(readText(path, limits::mapBytes), path);
    const QString found = mapPath.isEmpty() ? findMapOf(scenario, path) : mapPath;
    scenario.grid = loadMap(found).grid;
    if (scenario.grid.size() != scenario.mapSize)
        throw Error(Text::tr("%1 is for a map of %2, but %3 is %4")
                        .arg(describePath(path), describe(scenario.mapSize), describePath(found),
                             describe(scenario.grid.size())));
    return scenario;
}

bool isScenario(const QString& path, QStringView start) {
    return start.trimmed().startsWith(u"version ", Qt::CaseInsensitive) ||
           path.endsWith(u".scen", Qt::CaseInsensitive);
}

} // namespace gridchase
