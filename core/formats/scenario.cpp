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

bool isNumber(const QString& word) {
    bool isValid = false;
    word.toDouble(&isValid);
    return isValid;
}

// Even one that is damaged or cut short, which must not pass for a note.
bool looksLikeProblem(const Scenario& scenario, const QString& line) {
    constexpr int manyNumbers = 5;
    const QStringList words = line.split(u' ');
    return std::ranges::count_if(words, isNumber) >= manyNumbers ||
           (isNumber(words.first()) && (scenario.mapName + u' ').startsWith(words.value(1) + u' '));
}

// The form before version 1 has no version line, and no columns for the map's size.
void addRow(Scenario& scenario, const QString& text, bool mayBeOldForm) {
    constexpr int ownNumbers = 5; // start, goal and length
    constexpr int sizeNumbers = 2;
    QStringList words = text.split(u' ');
    const bool hasSize =
        !scenario.rows.isEmpty()
            ? scenario.mapSize.has_value()
            : !mayBeOldForm || (words.size() >= ownNumbers + sizeNumbers + 2 &&
                                isNumber(words[words.size() - ownNumbers - sizeNumbers]));
    const int count = ownNumbers + (hasSize ? sizeNumbers : 0);
    if (words.size() < count + 2)
        throw Error(Text::tr("a problem has nine columns: bucket, map, width, height, start x and "
                             "y, goal x and y, and length"));
    if (scenario.rows.size() == limits::problems)
        throw Error(Text::tr("a scenario holds at most %1 problems").arg(limits::problems));
    const int bucket = parseInt("bucket", words.takeFirst(), 0, limits::counter);
    QStringList numbers = words.last(count);
    const QString mapName = words.first(words.size() - count).join(u' ');
    std::optional<Size> size;
    if (hasSize)
        size = {parseInt("width", numbers.takeFirst(), 1, limits::side),
                parseInt("height", numbers.takeFirst(), 1, limits::side)};
    if (scenario.rows.isEmpty()) {
        scenario.mapName = mapName;
        scenario.mapSize = size;
    } else if (mapName != scenario.mapName || size != scenario.mapSize) {
        throw Error(Text::tr("all problems of a scenario must be on one map"));
    }
    const Size board = size.value_or(Size{limits::side, limits::side});
    scenario.rows.append({bucket, parseCell(numbers[0], numbers[1], board),
                          parseCell(numbers[2], numbers[3], board),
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
    int noteLine = 0;
    bool hasVersion = false;
    for (const QStringView whole : qTokenize(withPlainLineEnds(text), u'\n')) {
        const QString line = whole.toString().simplified();
        ++number;
        if (line.isEmpty() || isScenario({}, line)) {
            hasVersion = hasVersion || line.section(u' ', 1).toDouble() >= 1;
        } else if (!scenario.rows.isEmpty() && !looksLikeProblem(scenario, line)) {
            noteLine = noteLine > 0 ? noteLine : number;
        } else {
            try {
                // A note between problems may be a problem that has been mangled.
                if (noteLine > 0)
                    throw Error(
                        Text::tr("this is not a problem, and a note belongs after the last one"));
                addRow(scenario, line, !hasVersion);
            } catch (const Error& error) {
                throw Error(describeAtLine(path, noteLine > 0 ? noteLine : number, error));
            }
        }
    }
    if (noteLine > 0)
        scenario.notice = describeAtLine(
            path, noteLine, Error(Text::tr("the text after the last problem is taken as a note")));
    if (scenario.rows.isEmpty())
        throw Error(Text::tr("%1: there is no problem in the file").arg(describePath(path)));
    return scenario;
}

Scenario loadScenario(const QString& path, const QString& mapPath) {
    Scenario scenario = parseScenario(readText(path, limits::mapBytes), path);
    const QString found = mapPath.isEmpty() ? findMapOf(scenario, path) : mapPath;
    scenario.grid = loadMap(found).grid;
    if (scenario.mapSize && scenario.grid.size() != scenario.mapSize)
        throw Error(Text::tr("%1 is for a map of %2, but %3 is %4")
                        .arg(describePath(path), describe(*scenario.mapSize), describePath(found),
                             describe(scenario.grid.size())));
    for (const Scenario::Row& row : std::as_const(scenario.rows))
        for (const Cell cell : {row.start, row.goal})
            if (!scenario.grid.contains(cell))
                throw Error(describePath(path) + QStringLiteral(": ") +
                            Text::tr("%1 is outside the board").arg(describe(cell)));
    return scenario;
}

bool isScenario(const QString& path, QStringView start) {
    return start.trimmed().startsWith(u"version ", Qt::CaseInsensitive) ||
           path.endsWith(u".scen", Qt::CaseInsensitive);
}

} // namespace gridchase
