#include "core/formats/files.h"

#include "core/formats/recording_file.h"
#include "core/formats/scenario.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace gridchase {

FileKind kindOfFile(const QString& path) {
    constexpr int enough = 200; // characters
    if (QFileInfo(path).isDir())
        return FileKind::LevelPack;
    QFile file(path);
    // A look into a pipe would use up what it holds.
    const bool mayLook = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QString start = mayLook ? QTextStream(&file).read(enough).trimmed() : QString();
    if (start.startsWith(QLatin1String(recordingSignature), Qt::CaseInsensitive))
        return FileKind::Recording;
    if (start.startsWith(u'{') || path.endsWith(u".json", Qt::CaseInsensitive))
        return FileKind::SavedGame;
    if (isScenario(path, start))
        return FileKind::Scenario;
    return path.endsWith(u".chase", Qt::CaseInsensitive) ? FileKind::Recording : FileKind::Map;
}

} // namespace gridchase
