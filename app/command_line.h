#pragma once

#include "core/formats/scenario.h"
#include "core/game/playback.h"
#include "core/search/method.h"
#include "core/search/student_search.h"

#include <QStringList>

namespace gridchase {

// What the command line asks for.
struct Arguments {
    QString textToPrint; // for --help, --version and --list
    bool headless = false;
    bool watches = false;
    std::optional<Session> session; // none: the start page, or a recording
    QString mapPath;
    QStringList notices; // about the map
    bool choosesStyle = false;
    QString recordPath;
    QString replayPath;
    QString picturePath;
    QString packFolder;
    QString scenarioPath;
    std::optional<Scenario> scenario;
    const Algorithm* search = nullptr; // with it the scenario is run, and otherwise shown
    std::optional<StudentSearch> studentSearch;
};

// Throws an Error that names the bad option or file.
Arguments parseCommandLine(const QStringList& words);

} // namespace gridchase
