#include "core/formats/map_source.h"

namespace gridchase {
namespace {

std::optional<Paint> berkeleyLetter(char letter) {
    switch (letter) {
    case '%': return Tile::Wall;
    case ' ': return Tile::Floor;
    case '.':
    case 'O': return Piece::Fish;
    case 'P': return Piece::Cat;
    case 'G': return Piece::Chaser;
    default: break;
    }
    // Capture the flag numbers its agents.
    return letter >= '1' && letter <= '6' ? std::optional<Paint>(Piece::Chaser) : std::nullopt;
}

// Berkeley's reader trims every row. Where that would leave them uneven, a space at the start is
// floor, and only the indentation that all share goes.
void dropIndentation(QList<MapSource::Line>& lines) {
    const qsizetype width = lines.first().text.trimmed().size();
    qsizetype shared = limits::side;
    bool isEven = true;
    for (const MapSource::Line& line : std::as_const(lines)) {
        isEven = isEven && line.text.trimmed().size() == width;
        if (!line.text.isEmpty())
            shared = std::min(shared, line.text.size() - line.text.trimmed().size());
    }
    for (MapSource::Line& line : lines)
        if (!line.text.isEmpty())
            line.text = isEven ? line.text.trimmed() : line.text.mid(shared);
}

} // namespace

void readBerkeleyMap(MapSource& source) {
    source.dropBlankLinesAround();
    dropIndentation(source.lines);
    // Without a single wall it is more likely some other text than a layout with odd letters.
    const bool hasWalls = std::ranges::any_of(
        source.lines, [](const MapSource::Line& line) { return line.text.contains(u'%'); });
    source.readRows({berkeleyLetter, QStringLiteral("% . o P G 1 2 3 4 5 6"), hasWalls});
}

} // namespace gridchase
