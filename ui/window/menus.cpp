#include "ui/window/menus.h"

#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"

#include <QMenuBar>

namespace gridchase {

void fillMenuBar(QMenuBar& bar, Actions& actions, Launcher& launcher) {
    using Group = std::initializer_list<Action>;
    const auto fill = [&](QMenu* menu, std::initializer_list<Group> groups) {
        for (const Group group : groups) {
            menu->addSeparator();
            for (const Action action : group)
                menu->addAction(actions[action]);
        }
    };
    const auto offer = [&](QMenu* menu, const QString& title, const std::function<void()>& run) {
        menu->addAction(title, &actions, [&actions, run] { actions.attempt(run); });
    };
    using enum Action;

    QMenu* game = bar.addMenu(Text::tr("&Game"));
    QMenu* newGame = game->addMenu(Text::tr("New game"));
    for (const Mode* mode : modes())
        offer(newGame, Text::tr(mode->title), [&launcher, mode] { launcher.beginMode(*mode); });
    fill(game, {{NewBoard, Retry, Pause},
                {LoadGame, SaveGame},
                {OpenRecording, SaveRecording},
                {CopyCode, PasteCode},
                {Scores},
                {Leave, Quit}});

    fill(bar.addMenu(Text::tr("Mo&ve")), {{Undo, Redo},
                                          {Hint, Solution},
                                          {Replay, Back, Forward, PreviousLevel, NextLevel},
                                          {Step, Slower, Faster}});

    QMenu* maps = bar.addMenu(Text::tr("&Maps"));
    QMenu* arenas = maps->addMenu(Text::tr("Arenas"));
    QMenu* puzzles = maps->addMenu(Text::tr("Puzzles"));
    for (const Map& bundled : bundledMaps())
        offer(bundled.header.mode->isPuzzle() ? puzzles : arenas,
              wordsFor(onMap({}, bundled)).title,
              [&] { launcher.begin(Game(bundledOptions(bundled))); });
    fill(maps, {{OpenMap}, {EditMap, PlayMap}});
    QMenu* playIn = maps->addMenu(Text::tr("Play this map in"));
    for (const Mode* mode : modes())
        if (mode->isGame() && !mode->isDaily)
            offer(playIn, Text::tr(mode->title), [&launcher, mode] { launcher.playMapIn(*mode); });
    QObject::connect(actions[PlayMap], &QAction::enabledChanged, playIn, &QMenu::setEnabled);
    fill(maps, {{SaveMap, SaveMapAs, ExportPicture}, {MapProperties, Resize, Clear}});

    fill(bar.addMenu(Text::tr("V&iew")), {{Action::ChasePanel, NextChaser, Action::Race},
                                          {Trails, Sight, Routes, Heat, Zones},
                                          {ZoomIn, ZoomOut, ZoomWhole, FullScreen}});
    fill(bar.addMenu(Text::tr("&Settings")), {{Settings, Action::Preferences}, {Mute}});
    fill(bar.addMenu(Text::tr("&Help")), {{Help, About}});
}

} // namespace gridchase
