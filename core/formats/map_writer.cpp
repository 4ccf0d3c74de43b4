#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/notation/map_header.h"

namespace gridchase {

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
        refuseToSave(path, Text::tr("the map is all wall"));
    if (isBerkeleyPath(path))
        refuseToSave(path, Text::tr("“.lay” stands for another format; end the name with “.grid”"));
    writeAtomically(path, mapLines(map).join(u'\n').toUtf8() + '\n');
}

} // namespace gridchase
