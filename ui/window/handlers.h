#pragma once

#include "ui/widgets/notice_bar.h"
#include "ui/window/file_prompts.h"
#include "ui/window/launcher.h"
#include "ui/window/pages.h"

namespace gridchase {

// These say what the actions do that reach beyond one page. The pages define their own.

void defineLaunchActions(Actions& actions, Pages& pages, Launcher& launcher, const Play& play);
void defineFileActions(Actions& actions, Pages& pages, Launcher& launcher, FilePrompts& prompts,
                       const Play& play, const DrawingDesk& desk);
void defineSettingsAction(Actions& actions, Pages& pages, Launcher& launcher, Play& play,
                          DrawingDesk& desk, Preferences& preferences,
                          const std::function<void()>& save);
void defineDialogActions(Actions& actions, Pages& pages, Launcher& launcher, ScoreKeeper& scores,
                         Preferences& preferences, const std::function<void()>& applyPreferences);

} // namespace gridchase
