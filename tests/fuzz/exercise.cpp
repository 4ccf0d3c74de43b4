#include "tests/fuzz/exercise.h"

#include "core/formats/saved_game.h"
#include "core/rules/chasers.h"

namespace gridchase::fuzzing {

QString textOf(const std::uint8_t* data, std::size_t size) {
    return QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size)));
}

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

bool isQuick(const Options& options) {
    constexpr int mostCells = 2500;
    constexpr int mostRats = 200;
    const Size size = options.map ? options.map->grid.size() : options.size.value_or(Size{});
    const bool generatesPuzzle = options.mode == &chasePuzzleMode() && !options.map;
    return size.area() <= mostCells && options.rats <= mostRats && !generatesPuzzle;
}

void requireSavable(const Game& game) {
    // Not caught: an Error here is a finding.
    const Progress loaded = parseSavedGame(savedGameBytes(game.progress()), "saved");
    require(loaded.history.current() == game.state(), "a saved game loads as it was");
}

void playBriefly(Game& game) {
    constexpr int pauseMs = 150;
    const Size size = game.state().grid.size();
    const Cell corner{size.width - 1, size.height - 1};
    const std::initializer_list<Command> commands{
        command::Tap{Direction::Right},
        command::DropFence{},
        command::Tap{Direction::Down},
        command::Pass{},
        command::Line{{0, 0}, corner},
        command::NextLife{},
        command::Hold{Direction::Left},
        command::Stroke{Paint::Rat, {corner, {0, corner.y}}},
        command::Resize{{size.height, size.width / 2 + 1}},
        command::Tap{Direction::Up}};
    for (const Chaser& chaser : game.state().chasers)
        if (!game.mode().isEditor)
            chaser.strategy->explain(chaseFrom(game.state(), chaser.cell));
    for (const Command& command : commands) {
        accepts([&] { game.apply(command); });
        if (game.mode().isTimed)
            accepts([&] { game.pass(pauseMs); });
    }
    requireSavable(game);
    game.returnTo((game.firstMoment() + game.lastMoment()) / 2);
}

} // namespace gridchase::fuzzing
