#pragma once

#include "core/modes/modes.h"
#include "core/night/boss.h"
#include "core/rules/level.h"
#include "tests/support/boards.h"
#include "tests/ui/player.h"

namespace gridchase::testing {

// Long enough for a tally to be counted in, and for the story of a run to come and be ready.
constexpr int tallyMs = 1500;
constexpr int storyMs = 3000;
constexpr int readyMs = 500;

// A board in play, of a run that began on the first.
inline State nightBoard(const Options& options) {
    State state = startLevel(options);
    state.firstLevel = 1;
    state.status = Status::Playing;
    return state;
}

inline void playOn(const Player& player, const State& state) {
    player.window().launcher().begin(gameFrom(state));
    player.play().resume();
    player.wait(tickMs);
}

// By the rules, from the moment after its last rat.
inline void winBoard(const Player& player, State state) {
    state.roundup->wavesBegun = static_cast<int>(state.roundup->waves.size());
    if (std::optional<Boss>& boss = state.night->boss) {
        boss->phase = Boss::Phase::Beaten;
        boss->hits = boss->kind->hits;
    }
    playOn(player, state);
}

// Empty while the board is in view.
inline QString coverTitle(const Player& player) {
    const QWidget* cover = player.window().pages().board()->cover();
    return cover != nullptr ? cover->accessibleName() : QString();
}

inline QString describedIn(const Player& player, const QString& name) {
    return player.find<QWidget>(name).accessibleDescription();
}

} // namespace gridchase::testing
