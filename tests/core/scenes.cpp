#include "tests/core/scenes.h"

#include "tests/support/errors.h"

namespace gridchase::testing {

State sceneOn(const Mode& mode, const Rows& rows, Speeds speeds, const QString& chasers) {
    State state = stateOn(mode, rows, chasers);
    state.status = Status::Playing;
    state.speeds = speeds;
    for (Rat& rat : state.rats) {
        rat.facing = Direction::Left;
        rat.energy = 0;
    }
    return state;
}

int countOf(const Events& events, Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

Command randomCommand(const State& state, Random& random) {
    const auto cell = [&] {
        return Cell{random.below(state.grid.width()), random.below(state.grid.height())};
    };
    const Direction way = random.pick(directions);
    const auto paint = static_cast<Paint>(random.between(0, static_cast<int>(Paint::Exit)));
    return random.pick(std::vector<Command>{
        command::Tap{way}, command::Tap{way}, command::Hold{way}, command::Release{},
        command::Pass{}, command::NextLife{}, command::Line{cell(), cell()}, command::DropFence{},
        command::Stroke{paint, {cell(), cell()}}, command::SetPoint{Endpoint::Second, cell()},
        command::Resize{{random.between(1, 20), random.between(1, 20)}}});
}

void actAtRandom(Game& game, Random& random) {
    constexpr int longestPauseMs = 300;
    errorOf([&] { game.apply(randomCommand(game.state(), random)); });
    if (game.mode().isTimed && game.state().isInPlay())
        game.pass(random.below(longestPauseMs));
}

Rows pocketPuzzle() {
    return {"###########", //
            "#.........#", //
            "#...##....#", //
            "#C..#...GE#", //
            "#...##....#", //
            "#.........#", //
            "###########"};
}

} // namespace gridchase::testing
