#include "ui/menus/posed_scene.h"

#include "core/editor/editor.h"
#include "core/formats/map_file.h"
#include "core/game/game.h"

namespace gridchase {
namespace {

// The first wave, just shut in at the cheese.
State posedRaid(const Options& options) {
    constexpr int arrivalMs = 6700;
    constexpr int flashMs = 400;
    Game game(options);
    for (const Input& input : std::initializer_list<Input>{
             command::Hold{Direction::Right}, command::Release{}, input::Advance{arrivalMs},
             command::Line{{5, 1}, {5, 6}}, input::Advance{flashMs}})
        game.submit(input);
    return game.state();
}

} // namespace

Stage posedScene(Shelf shelf) {
    const Mode& mode = *shelf.mode;
    const Map map =
        loadMap(QStringLiteral(":/pictures/%1.grid").arg(shelf.isBook ? "book" : mode.name));
    Options options{
        .mode = &mode, .seed = 3, .map = map, .planks = map.header.planks, .goal = map.header.goal};
    if (!mode.isGame()) {
        Editor editor(options);
        editor.submit(command::Line{{1, 5}, {8, 2}});
        editor.submit(edit::MoveBrush{{8, 5}});
        Stage stage = stageOf(editor.drawing());
        stage.highlights.showsLine = true;
        return stage;
    }
    if (mode.stars)
        return {.state = posedRaid(options)};
    if (mode.hasFences)
        options.chasers = {&sightStrategy, &pathStrategy};
    Game game(options);
    if (mode.hasFences)
        game.submit(command::Line{{6, 3}, {6, 5}});
    if (shelf.isBook)
        game.submit(commandFor(Lay{game.state().cat.cell + Direction::Right}));
    else if (mode.isChasePuzzle())
        for (int turn = 0; turn < 5; ++turn)
            game.submit(command::SkipTurn{});
    return {.state = game.state(), .overlays = Overlay::Trails};
}

} // namespace gridchase
