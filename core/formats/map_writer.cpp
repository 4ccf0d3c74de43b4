#include "core/formats/files.h"
#include "core/formats/map_file.h"

namespace gridchase {

QStringList mapLines(const Map& map) {
    QList<QByteArray> rows = map.grid.rows();
    const auto put = [&](Cell cell, char letter) { rows[cell.y][cell.x] = letter; };
    for (const Cell fish : map.fish)
        put(fish, 'F');
    for (const MapRat& rat : map.rats)
        put(rat.cell, rat.wary ? 'W' : 'R');
    for (const Cell chaser : map.chasers)
        put(chaser, 'G');
    if (map.exit)
        put(*map.exit, 'E');
    if (map.cat)
        put(*map.cat, 'C');

    QStringList lines = map.comments;
    for (const QByteArray& row : std::as_const(rows))
        lines.append(QString::fromLatin1(row));
    return lines;
}

void saveMap(const Map& map, const QString& path) {
    if (!map.grid.hasFloor())
        refuseToSave(path, Text::tr("the map is all wall"));
    if (isBerkeleyPath(path))
        refuseToSave(path, Text::tr("“.lay” stands for another format; end the name with “.grid”"));
    writeAtomically(path, mapLines(map).join(u'\n').toUtf8() + '\n');
}

} // namespace gridchase
