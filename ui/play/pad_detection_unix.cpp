#include "ui/play/pad_detection.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QSysInfo>

namespace gridchase {
namespace {

constexpr const char* deviceFolder = "/dev/input";

} // namespace

void watchDevices(QObject& owner, const std::function<void()>& changed) {
    if (QFileInfo::exists(deviceFolder))
        QObject::connect(new QFileSystemWatcher({deviceFolder}, &owner),
                         &QFileSystemWatcher::directoryChanged, &owner, changed);
}

bool mayHaveGamepad() {
    const auto has = [](const QString& folder, const char* pattern) {
        return !QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::System).isEmpty();
    };
    return QSysInfo::kernelType() != u"linux" || has(deviceFolder, "js*") ||
           has(deviceFolder + QStringLiteral("/by-path"), "*joystick");
}

} // namespace gridchase
