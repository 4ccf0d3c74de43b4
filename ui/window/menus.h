#pragma once

#include "ui/keys/actions.h"
#include "ui/window/launcher.h"
#include "ui/window/pages.h"

class QMenuBar;

namespace gridchase {

void fillMenuBar(QMenuBar& bar, Actions& actions, Launcher& launcher, const Pages& pages,
                 const QStringList& recentFiles);

} // namespace gridchase
