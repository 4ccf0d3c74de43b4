#include "core/base/error.h"
#include "core/formats/map_source.h"

namespace gridchase {
namespace {

std::optional<Paint> movingAiLetter(char letter) {
    switch (letter) {
    case '.':
    case ' ':
    case 'E': // the stations of a warehouse
    case 'G':
    case 'S': return Tile::Floor;
    case '@':
    case 'O':
    case 'T':
    case 'W': return Tile::Wall;
    default: return std::nullopt;
    }
}

QString wordOf(const MapSource::Line& line, int first, int last) {
    return line.text.toString().simplified().section(u' ', first, last);
}

void checkType(MapSource& source, const MapSource::Line& line, const QString& type) {
    const qsizetype index = std::max<qsizetype>(0, line.text.size() - type.size());
    // There a diagonal step may cut a corner, so its routes would not be ours.
    if (type.toLower() == u"octile-corner")
        source.fail(line, index,
                    Text::tr("the type “%1” is not supported, only “octile”").arg(type));
    if (type.toLower() != u"octile")
        source.guess(line, index, Text::tr("the type “%1” is read as “octile”").arg(excerpt(type)));
}

// Takes the lines up to "map", in any order. Gives the last of them.
MapSource::Line readSize(MapSource& source, Size& size) {
    MapSource::Line line;
    while (!source.lines.isEmpty()) {
        if (source.lines.first().text.isEmpty()) {
            source.lines.removeFirst();
            continue;
        }
        line = source.lines.takeFirst();
        const QString key = wordOf(line, 0, 0).toLower();
        const QString value = wordOf(line, 1, -1);
        if (key == u"map" && size.area() > 0)
            return line;
        if (key == u"type") {
            checkType(source, line, value);
        } else if (key == u"height" || key == u"width") {
            int& side = key == u"height" ? size.height : size.width;
            side = value.toInt();
            if (side < 1 || side > limits::side)
                source.fail(line, std::max<qsizetype>(0, line.text.size() - value.size()),
                            Text::tr("%1 must be from 1 to %2, not “%3”")
                                .arg(key, QString::number(limits::side), excerpt(value)));
        } else {
            break;
        }
    }
    const char* const missing = size.width == 0 ? "width" : "map";
    source.fail(line, 0,
                Text::tr("a Moving AI map needs a “%1” line here")
                    .arg(size.height == 0 ? "height" : missing));
}

} // namespace

bool isMovingAiMap(const MapSource& source) {
    const MapSource::Line& first = source.lines.first();
    return !first.text.contains(u':') &&
           QStringList{"type", "height", "width"}.contains(wordOf(first, 0, 0).toLower());
}

void readMovingAiMap(MapSource& source) {
    Size size;
    const MapSource::Line header = readSize(source, size);
    QList<MapSource::Line>& lines = source.lines;
    while (!lines.isEmpty() && lines.last().text.isEmpty() &&
           lines.last().whole.size() < size.width)
        lines.removeLast();
    if (lines.size() < size.height)
        source.fail(lines.value(lines.size() - 1, header), 0,
                    Text::tr("the height is given as %1, but the rows number %2")
                        .arg(size.height)
                        .arg(lines.size()));
    const auto after =
        std::find_if(lines.begin() + size.height, lines.end(),
                     [](const MapSource::Line& line) { return !line.text.isEmpty(); });
    if (after != lines.end())
        source.guess(*after, 0,
                     Text::tr("the height is given as %1, so the text from here on is left out")
                         .arg(size.height));
    lines.resize(size.height);
    for (MapSource::Line& line : lines) {
        if (line.text.size() > size.width || line.whole.size() < size.width)
            source.fail(line, std::min<qsizetype>(size.width, line.text.size()),
                        Text::tr("the width is given as %1, but this row has a length of %2")
                            .arg(size.width)
                            .arg(line.text.size()));
        line.text = line.whole.left(size.width); // spaces at its end are floor too
    }
    source.readRows({movingAiLetter, QStringLiteral(". G S E @ O T W"), true});
}

} // namespace gridchase
