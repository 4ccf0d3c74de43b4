#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/formats/map_source.h"
#include "core/formats/scenario.h"
#include "core/notation/map_header.h"

#include <QFileInfo>

namespace gridchase {
namespace {

MapSource::Alphabet ourAlphabet() {
    QStringList letters;
    for (const Paint paint : allPaints())
        letters.append(QChar::fromLatin1(letterOf(paint)));
    return {[](char letter) { return letter == ' ' ? Tile::Floor : paintOf(letter); },
            letters.join(u' ')};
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
        source.fail(source.lines.first(), 0, Text::tr("the map is all wall"));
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

} // namespace gridchase
