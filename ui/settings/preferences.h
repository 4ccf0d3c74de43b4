#pragma once

#include "core/storage/stored_file.h"
#include "ui/settings/keymap.h"
#include "ui/settings/overlay.h"

#include <QMap>

namespace gridchase {

// What the player chose for a mode in the settings dialog.
struct GameChoices {
    Options options; // never with a map
    bool keepsSeed = false;

    bool operator==(const GameChoices&) const = default;
};

// All that is remembered between launches, but for games and scores.
struct Preferences {
    QString theme = "desktop";
    QString language = "system";
    bool reducedMotion = false;
    int volume = 60;
    bool muted = false;
    Keymap keymap;
    Overlays timedOverlays;
    Overlays turnOverlays = Overlay::Trails;
    QMap<QString, GameChoices> choices; // by mode name
    QString playerName;
    QStringList lessonsLearnt;
    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;

    Overlays& overlaysFor(const Mode& mode) { return mode.isTimed ? timedOverlays : turnOverlays; }
    // The options for a new game of this mode.
    Options newOptions(const Mode& mode) const;
    // Keeps only what was changed: a level reached by playing, say, is not a choice.
    void remember(const Options& before, const GameChoices& after);
};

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
