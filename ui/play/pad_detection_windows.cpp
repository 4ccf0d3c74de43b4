#include "ui/play/pad_detection.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>

#include <qt_windows.h>

namespace gridchase {
namespace {

// Windows sends every top-level window a message when its devices change.
class DeviceChangeFilter : public QObject, public QAbstractNativeEventFilter {
public:
    DeviceChangeFilter(QObject& owner, std::function<void()> changed)
        : QObject(&owner), changed_(std::move(changed)) {}

    bool nativeEventFilter(const QByteArray& /*type*/, void* message,
                           qintptr* /*result*/) override {
        if (static_cast<const MSG*>(message)->message == WM_DEVICECHANGE)
            changed_();
        return false;
    }

private:
    std::function<void()> changed_;
};

} // namespace

void watchDevices(QObject& owner, const std::function<void()>& changed) {
    QCoreApplication::instance()->installNativeEventFilter(new DeviceChangeFilter(owner, changed));
}

bool mayHaveGamepad() {
    return true;
}

} // namespace gridchase
