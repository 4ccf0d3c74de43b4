#include "ui/window/handlers.h"

#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/files.h"
#include "core/modes/modes.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QMenuBar>

namespace gridchase {
namespace {

// The folder stands where a key would.
QString recentFileText(const QString& path, const QFontMetrics& metrics) {
    constexpr int widest = 260;
    const auto fitted = [&](const QString& text) {
        return withoutShortcut(metrics.elidedText(oneLine(text), Qt::ElideMiddle, widest));
    };
    return fitted(QFileInfo(path).fileName()) + u'\t' +
           fitted(describePath(QFileInfo(path).path()));
}

// `paths` is asked each time that the menu opens, and `open` gets the place of the chosen one.
void addPathMenu(QMenu& maps, const QString& title, const std::function<QStringList()>& paths,
                 const std::function<void(int)>& open) {
    QMenu* menu = maps.addMenu(title);
    QObject::connect(&maps, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        for (const QString& path : paths())
            menu->addAction(
                recentFileText(path, menu->fontMetrics()), menu,
                [open, index = static_cast<int>(menu->actions().size())] { open(index); });
        menu->setEnabled(!menu->isEmpty());
    });
}

} // namespace

void fillMenuBar(QMenuBar& bar, Actions& actions, Launcher& launcher,
                 const Preferences& preferences) {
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
                                          {Plank, CallWave},
                                          {Clue, Hint, Solution},
                                          {Replay, Back, Forward, PreviousLevel, NextLevel},
                                          {Step, Slower, Faster}});

    QMenu* maps = bar.addMenu(Text::tr("&Maps"));
    fill(maps, {{Levels, Book}});
    QMenu* arenas = maps->addMenu(Text::tr("Arenas"));
    // Not sooner, since most launches need none of our maps read.
    const auto listArenas = [arenas, &actions, &launcher] {
        for (const Map& bundled : bundledMaps())
            if (!bundled.header.mode->isPuzzle())
                arenas->addAction(wordsFor(onMap({}, bundled)).title, &actions, [&] {
                    actions.attempt([&] { launcher.begin(Game(bundledOptions(bundled))); });
                });
    };
    QObject::connect(maps, &QMenu::aboutToShow, arenas, listArenas, Qt::SingleShotConnection);
    fill(maps, {{OpenPack}});
    addPathMenu(
        *maps, Text::tr("Level packs"), [&] { return preferences.packs; },
        [&](int index) {
            actions.attempt([&] { launcher.openPack(preferences.packs.value(index)); });
        });
    fill(maps, {{OpenMap}});
    const auto recentPaths = [&] {
        QStringList paths;
        for (const RecentFile& file : preferences.recentFiles)
            paths.append(file.path);
        return paths;
    };
    addPathMenu(*maps, Text::tr("Recent files"), recentPaths, [&](int index) {
        const RecentFile file = preferences.recentFiles.value(index);
        actions.attempt([&] { launcher.open(file.path, *file.mode); });
    });
    fill(maps, {{EditMap, PlayMap}});
    QMenu* playIn = maps->addMenu(Text::tr("Play this map in"));
    for (const Mode* mode : modes())
        if (mode->isGame() && !mode->isDaily)
            offer(playIn, Text::tr(mode->title), [&launcher, mode] { launcher.playMapIn(*mode); });
    QObject::connect(actions[PlayMap], &QAction::enabledChanged, playIn, &QMenu::setEnabled);
    fill(maps, {{SaveMap, SaveMapAs, ExportPicture}, {MapProperties, Waves, Resize, Clear}});

    fill(bar.addMenu(Text::tr("V&iew")), {{Action::ChasePanel, NextChaser, Action::Race, Search},
                                          {Trails, Sight, Routes, Heat, Zones},
                                          {Controls},
                                          {ZoomIn, ZoomOut, ZoomWhole, FullScreen}});
    fill(bar.addMenu(Text::tr("&Settings")), {{Settings, Action::Preferences}, {Mute}});
    fill(bar.addMenu(Text::tr("&Help")), {{Help, About}});
}

} // namespace gridchase
