#pragma once

#include "core/modes/modes.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/rules/level.h"
#include "core/strategies/strategy.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"

namespace gridchase::testing {

// Night Watch under way on a drawn board, at the speeds of roundupOn, with the first wave due. The
// level decides its boss.
inline State nightOn(const QString& waves, const Rows& rows, const QStringList& charmNames = {},
                     int level = 1) {
    Options options = optionsOn(nightMode, Rows{"waves: " + waves} + rows);
    options.level = level;
    State state = startLevel(options);
    state.night->run.charms.clear();
    for (const QString& name : charmNames)
        state.night->run.charms.append({parseCharm(name)});
    RoundupState& roundup = *state.roundup;
    roundup.rules = nightRules(options, *state.night);
    roundup.freeBumps = roundup.rules.freeBumps;
    roundup.nextWaveAt = 0;
    roundup.restsUntil.fill(0);
    for (Chaser& chaser : state.chasers)
        chaser.strategy = &pathStrategy;
    for (Rat& rat : state.rats)
        rat.energy = 0;
    state.speeds = {.cat = 200, .rat = 100, .chaser = 50};
    state.status = Status::Playing;
    return state;
}

// From the top of the board to its bottom.
inline Events fenceAt(Game& game, int x) {
    return game.submit(command::Line{{x, 0}, {x, game.state().grid.height() - 1}}).events;
}

// The same game, with its board won as it stands.
inline Game withBoardWon(const Game& game) {
    State state = game.state();
    state.status = Status::Playing;
    state.rats.clear();
    state.roundup->queue.clear();
    state.roundup->wavesBegun = static_cast<int>(state.roundup->waves.size());
    if (std::optional<Boss>& boss = state.night->boss)
        boss->phase = Boss::Phase::Beaten;
    Game won = gameFrom(state);
    waitTicks(won, 1);
    return won;
}

} // namespace gridchase::testing
