#include "tests/benchmarks/star_search.h"

#include "core/roundup/feeding.h"
#include "tests/benchmarks/roundup_bot.h"

namespace gridchase::bench {

namespace {

struct Attempt {
    Game game;
    RoundupBot bot;
};

bool isSpoilt(const State& state) {
    constexpr int longestTicks = 100 * ticksPerSecond;
    if (state.status == Status::Won)
        return !std::ranges::all_of(
            allStars, [&](Star star) { return roundupStars(state).test(indexOf(star)); });
    return !state.isInPlay() || !roundupStars(state)[indexOf(Star::KeptCheese)] ||
           state.ticks > longestTicks;
}

} // namespace

std::optional<Game> winThreeStars(const Options& options, int mostTries) {
    constexpr int stretchTicks = 2 * ticksPerSecond;
    const Game start(options);
    const Traps traps(start.state());
    Random random{options.seed};
    std::vector<Attempt> stretches{{start, {RoundupBot::Style::Collects, traps, 0}}};
    for (int tries = 0; tries < mostTries;) {
        Attempt attempt = stretches.back();
        const State& state = attempt.game.state();
        attempt.bot.varyFrom(state, random.next());
        for (int tick = 0; tick < stretchTicks && state.isInPlay(); ++tick)
            playTick(attempt.game, attempt.bot);
        if (!isSpoilt(state) && state.status == Status::Won)
            return attempt.game;
        if (!isSpoilt(state)) {
            stretches.push_back(attempt);
            continue;
        }
        ++tries;
        // Mostly a little way back, and now and then far.
        for (int back = random.below(random.oneIn(10) ? 20 : 6); back > 0 && stretches.size() > 1;
             --back)
            stretches.pop_back();
    }
    return std::nullopt;
}

} // namespace gridchase::bench
