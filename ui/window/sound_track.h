#pragma once

#include "ui/play/drawing_desk.h"
#include "ui/play/play.h"
#include "ui/play/replay_viewer.h"
#include "ui/settings/preferences.h"

namespace gridchase {

// Gives each event and refusal its sound, and each place its music, for as long as these live.
void attachSound(Play& play, DrawingDesk& desk, ReplayViewer& viewer,
                 const Preferences& preferences);

} // namespace gridchase
