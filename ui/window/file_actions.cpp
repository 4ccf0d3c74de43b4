#include "core/formats/files.h"
#include "core/formats/saved_game.h"
#include "ui/scene/board_scene.h"
#include "ui/window/handlers.h"
#include "ui/window/main_window.h"

#include <QBuffer>

namespace gridchase {
namespace {

void exportPicture(Context& context, const QString& path) {
    constexpr int largestPictureCell = 48;
    constexpr int largestPictureSide = 4096;
    const Stage stage{.state = context.play.shown(),
                      .overlays = context.preferences.overlaysFor(context.mode()),
                      .race = context.study.race()};
    const Grid& grid = stage.state.grid;
    const int cell =
        std::min(largestPictureCell, largestPictureSide / std::max(grid.width(), grid.height()));
    QBuffer png;
    paintBoard(stage, *context.theme, cell).save(&png, "PNG");
    writeAtomically(path, png.data());
}

} // namespace

void defineFileActions(Actions& actions, MainWindow& window) {
    Context& context = window.context();
    FilePrompts& prompts = window.prompts();
    const auto isInGame = [&] { return window.gamePage() != nullptr; };
    const auto saySaved = [&](const QString& path) {
        window.coach().say(Text::tr("Saved %1").arg(describePath(path)));
    };
    const QString savedGames = Text::tr("Saved games") + " (*.json)";

    actions.define(Action::OpenMap, [&] {
        prompts.askToOpen(
            titleOf(Action::OpenMap), Text::tr("Maps") + " (*.grid *.lay *.map *.txt)",
            [&](const QString& path) { window.launcher().openMap(path, window.currentMode()); });
    });
    actions.define(Action::LoadGame, [&, savedGames] {
        prompts.askToOpen(titleOf(Action::LoadGame), savedGames, [&](const QString& path) {
            window.launcher().beginSaved(loadGame(path));
        });
    });
    actions.define(
        Action::SaveGame,
        [&, savedGames, saySaved] {
            context.play.interrupt(Play::Pause::Asked);
            prompts.askToSave(titleOf(Action::SaveGame), savedGames,
                              context.mode().name + QStringLiteral(".json"),
                              [&context, saySaved](const QString& path) {
                                  saveGame(context.play.game().progress(), path);
                                  saySaved(path);
                              });
        },
        isInGame);
    actions.define(
        Action::ExportPicture,
        [&, saySaved] {
            prompts.askToSave(titleOf(Action::ExportPicture), QStringLiteral("PNG (*.png)"),
                              QStringLiteral("board.png"),
                              [&context, saySaved](const QString& path) {
                                  exportPicture(context, path);
                                  saySaved(path);
                              });
        },
        isInGame);
    for (const Action action : {Action::SaveMap, Action::SaveMapAs})
        actions.define(
            action,
            [&, action, saySaved] { prompts.saveDrawing(action == Action::SaveMapAs, saySaved); },
            [&, isInGame] { return isInGame() && context.mode().isEditor; });
}

} // namespace gridchase
