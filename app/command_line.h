#pragma once

#include "core/session/game.h"

#include <QStringList>

namespace gridchase {

// What the command line asks for.
struct Request {
    QString textToPrint; // for --help and --version
    bool headless = false;
    std::optional<Game> game; // none: the start page
    QString mapPath;
    bool isLoaded = false;
};

// Throws an Error that names the bad option or file.
Request parseCommandLine(const QStringList& arguments);

} // namespace gridchase
