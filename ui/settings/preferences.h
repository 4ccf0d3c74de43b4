#pragma once

#include "core/model/options.h"
#include "ui/keys/keymap.h"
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
    bool playsMusic = true;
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

} // namespace gridchase
