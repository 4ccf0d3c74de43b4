#pragma once

#include <QObject>

#include <functional>

// How each system shows that a gamepad has come, in pad_detection_unix.cpp and
// pad_detection_windows.cpp.
namespace gridchase {

// Calls `changed` whenever a device is plugged in or out, for as long as `owner` lives.
void watchDevices(QObject& owner, const std::function<void()>& changed);

// False only if the system shows, without SDL2, that there is none.
bool mayHaveGamepad();

} // namespace gridchase
