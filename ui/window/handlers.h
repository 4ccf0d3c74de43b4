#pragma once

#include "ui/play/drawing_document.h"
#include "ui/play/play.h"
#include "ui/play/replay.h"
#include "ui/settings/actions.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/widgets.h"
#include "ui/window/file_prompts.h"
#include "ui/window/launcher.h"
#include "ui/window/pages.h"

class QMenuBar;

namespace gridchase {

// These say what the actions do that reach beyond one page. The pages define their own.

void defineLaunchActions(Actions& actions, Pages& pages, Launcher& launcher, const Play& play,
                         const ProgressStore& progress);
void defineFileActions(Actions& actions, Pages& pages, Launcher& launcher, FilePrompts& prompts,
                       const Play& play, const DrawingDocument& document);
void defineSettingsAction(Actions& actions, Pages& pages, Launcher& launcher, Play& play,
                          DrawingDocument& document, Preferences& preferences,
                          const std::function<void()>& save);
void defineDialogActions(Actions& actions, Pages& pages, Launcher& launcher, ScoreStore& scores,
                         Preferences& preferences, const std::function<void()>& applyPreferences);

void fillMenuBar(QMenuBar& bar, Actions& actions, Launcher& launcher,
                 const Preferences& preferences);

// Gives each event and refusal its sound, and each world its music, for as long as these live.
void attachSound(Documents& documents, const ProgressStore& progress,
                 const Preferences& preferences);

} // namespace gridchase
