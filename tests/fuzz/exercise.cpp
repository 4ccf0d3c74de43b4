#include "tests/fuzz/exercise.h"

#include "core/formats/saved_game.h"
#include "core/game/input_text.h"
#include "core/protocol/state_fields.h"
#include "core/strategies/strategy.h"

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

bool isQuick(const Session& session) {
    constexpr int mostMoments = 3000;
    const Game* game = std::get_if<Game>(&session);
    return game == nullptr || game->timeline().last() - game->timeline().first() <= mostMoments;
}

bool isQuick(const QString& line) {
    constexpr int longestWaitMs = 10'000;
    constexpr int longestSide = 50;
    Input input = input::Assist{};
    accepts([&] { input = parseInput(line); });
    if (const auto* set = std::get_if<input::SetOptions>(&input))
        return isQuick(
            Options{.rats = set->rats.value_or(1), .size = set->size.value_or(std::nullopt)});
    if (const auto* resize = std::get_if<edit::Resize>(std::get_if<Edit>(&input)))
        return std::max(resize->size.width, resize->size.height) <= longestSide;
    const auto* wait = std::get_if<input::Advance>(&input);
    return wait == nullptr || wait->milliseconds <= longestWaitMs;
}

void requireSavable(const Session& session) {
    // Not caught: an Error here is a finding.
    const Session loaded = parseSavedGame(savedGameBytes(session), "saved");
    require(stateFields(loaded) == stateFields(session), "a saved game loads as it was");
}

void playBriefly(Session& session) {
    constexpr int pauseMs = 150;
    const Size size = gridOf(session).size();
    const Cell corner{size.width - 1, size.height - 1};
    const std::initializer_list<Input> inputs{input::Redo{},
                                              input::Undo{},
                                              command::Tap{Direction::Right},
                                              command::ChaserStep{0, {1, 1}},
                                              command::ChaserStep{0, {}},
                                              command::Mark{Rgb{}, {corner}},
                                              command::DropFence{},
                                              command::Tap{Direction::Down},
                                              command::SkipTurn{},
                                              command::Line{{0, 0}, corner},
                                              command::NextLife{},
                                              command::Hold{Direction::Left},
                                              edit::Stroke{Piece::Rat, {corner, {0, corner.y}}},
                                              edit::Resize{{size.height, size.width / 2 + 1}},
                                              command::Tap{Direction::Up},
                                              input::Rewind{1}};
    if (const Game* game = std::get_if<Game>(&session)) {
        const State& state = game->state();
        RouteCache routes;
        for (int index = 0; index < state.chasers.size(); ++index)
            state.chasers[index].strategy->explain({state.grid, state.position(), index, routes});
    }
    for (const Input& input : inputs) {
        accepts([&] { submit(session, input); });
        accepts([&] { submit(session, input::Advance{pauseMs}); });
    }
    requireSavable(session);
}

} // namespace gridchase::fuzzing
