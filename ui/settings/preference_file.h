#pragma once

#include "ui/settings/preferences.h"

namespace gridchase {

// Reads and writes settings.ini.
class PreferenceFile {
public:
    explicit PreferenceFile(QString path) : path_(std::move(path)) {}

    // Each gives what the player must be told, or nothing. A value that is not valid keeps its
    // default, and its file is set aside.
    QString load(Preferences& preferences);
    QString save(const Preferences& preferences);

private:
    QString path_;
    bool mayWrite_ = true;
    Preferences stored_; // so that only changes are written, and another copy's survive
};

} // namespace gridchase
