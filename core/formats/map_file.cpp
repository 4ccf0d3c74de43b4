#include "core/formats/map_file.h"

#include "core/formats/files.h"
#include "core/formats/map_source.h"
#include "core/formats/scenario.h"
#include "core/game/map_header.h"

#include <QFileInfo>

namespace gridchase {

namespace {

MapSource::Alphabet ourAlphabet() {
    QStringList letters;
    for (const Paint paint : allPaints())
        letters.append(QChar::fromLatin1(letterOf(paint)));
    return {
        [](char letter) { return letter == ' ' || letter == '1' ? Tile::Floor : paintOf(letter); },
        letters.join(u' ')};
}

QString whyWithoutFloor(const Grid& grid) {
    return grid.hasMud() ? Text::tr("the map needs a cell of bare floor besides its mud")
                         : Text::tr("the map is all wall");
}

// No row has a colon, so that tells a header line.
bool isHeaderLine(const MapSource::Line& line) {
    return line.text.contains(u':');
}

void readOurMap(MapSource& source) {
    HeaderReader reader;
    for (source.dropBlankLinesAround(); isHeaderLine(source.lines.first());) {
        const MapSource::Line line = source.lines.takeFirst();
        try {
            reader.read(line.text.toString());
        } catch (const Error& error) {
            source.fail(line, 0, error.message());
        }
        source.dropBlankLinesAround();
        if (source.lines.isEmpty())
            source.fail(line, 0, Text::tr("there is no map in the file"));
    }
    for (const MapSource::Line& line : std::as_const(source.lines))
        if (isHeaderLine(line))
            source.fail(line, line.text.indexOf(u':'),
                        Text::tr("a “key: value” line belongs above the rows"));
    source.map.header = reader.header();
    source.readRows(ourAlphabet());
}

} // namespace

Map parseMap(const QString& text, const QString& path, QStringList* guesses) {
    MapSource source(text, path);
    if (isMovingAiMap(source))
        readMovingAiMap(source);
    else if (isScenario(path, source.lines.first().text))
        source.fail(source.lines.first(), 0,
                    Text::tr("this is a Moving AI scenario, a list of problems, and no map"));
    else if (isBerkeleyPath(path))
        readBerkeleyMap(source);
    else
        readOurMap(source);
    if (!source.map.grid.hasFloor())
        source.fail(source.lines.first(), 0, whyWithoutFloor(source.map.grid));
    if (guesses != nullptr)
        *guesses += source.guesses;
    source.map.name = QFileInfo(path).fileName();
    return source.map;
}

Map loadMap(const QString& path, QStringList* guesses) {
    return parseMap(readText(path, limits::mapBytes), path, guesses);
}

Map parseEmbeddedMap(const QStringList& lines, const QString& path, int firstLine) {
    MapSource source(lines.join(u'\n'), path, firstLine);
    readOurMap(source);
    return source.map;
}

QStringList rowLines(const Map& map) {
    QStringList lines;
    for (const QByteArray& row : lettersOf(map))
        lines.append(QString::fromLatin1(row));
    return lines;
}

QStringList mapLines(const Map& map) {
    return map.comments + headerLines(map.header) + rowLines(map);
}

void saveMap(const Map& map, const QString& path) {
    if (!map.grid.hasFloor())
        refuseToSave(path, whyWithoutFloor(map.grid));
    if (isBerkeleyPath(path))
        refuseToSave(path, Text::tr("“.lay” stands for another format; end the name with “.grid”"));
    writeAtomically(path, mapLines(map).join(u'\n').toUtf8() + '\n');
}

} // namespace gridchase
