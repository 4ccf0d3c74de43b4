#pragma once

#include "ui/keys/actions.h"
#include "ui/window/launcher.h"

class QMenuBar;

namespace gridchase {

void fillMenuBar(QMenuBar& bar, Actions& actions, Launcher& launcher,
                 const QList<RecentFile>& recentFiles);

} // namespace gridchase
