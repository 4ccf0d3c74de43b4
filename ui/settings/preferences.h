#pragma once

#include "core/model/options.h"
#include "ui/settings/keymap.h"
#include "ui/settings/overlay.h"

#include <QMap>

namespace gridchase {

// What the player chose for a mode in the settings dialog.
struct GameChoices {
    Options options; // never with a map
    bool keepsSeed = false;
    bool isFromDefaults = false; // then nothing that was chosen before holds any more

    bool operator==(const GameChoices&) const = default;
};

// The same mode, seed, map, tier, cat and rules, with nothing else chosen.
Options defaultsFor(const Options& options);

struct RecentFile {
    QString path;
    const Mode* mode = nullptr; // that it was opened in, for a map that names none

    bool operator==(const RecentFile&) const = default;
};

// All that is remembered between launches, but for games and scores.
struct Preferences {
    static constexpr int mostRecentFiles = 8;
    static constexpr int mostPacks = 12;

    QString theme = "desktop";
    QString language = "system";
    bool reducedMotion = false;
    bool slowsTime = true; // while a fence is being placed
    int volume = 60;
    bool muted = false;
    bool playsMusic = true;
    bool showsControls = false; // in live play too
    Keymap keymap;
    Overlays timedOverlays;
    Overlays turnOverlays = Overlay::Trails;
    QMap<QString, GameChoices> choices; // by mode name
    QString playerName;
    QStringList lessonsLearnt;
    QList<RecentFile> recentFiles; // the latest first
    QStringList packs;             // their folders, the latest first
    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;

    Overlays& overlaysFor(const Mode& mode) { return mode.isTimed ? timedOverlays : turnOverlays; }
    // The options for a new game of this mode.
    Options newOptions(const Mode& mode) const;
    // Keeps only what was changed: a level reached by playing, say, is not a choice.
    void remember(const Options& before, const GameChoices& after);
    void rememberRun(const Mode& mode, int tier, CatBreed cat);
    // An empty path is no file, and is ignored.
    void rememberFile(const QString& path, const Mode& mode);
    void rememberPack(const QString& folder);
};

} // namespace gridchase
