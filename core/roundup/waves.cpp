#include "core/roundup/waves.h"

#include "core/roundup/cheese.h"

#include <map>

namespace gridchase {

namespace {

// From the start of one wave to that of the next, unless the board is clear before.
constexpr int waveTicks = 14 * ticksPerSecond;
constexpr int breatherTicks = 4 * ticksPerSecond;
// A larger group comes more densely, so that it is out in this time.
constexpr int longestFileTicks = 4 * ticksPerSecond;

bool isQuiet(const State& state) {
    return state.rats.isEmpty() && state.roundup.queue.isEmpty();
}

void beginWave(State& state, Events& events) {
    RoundupState& roundup = state.roundup;
    std::map<int, QList<Piece>> files; // by hole
    for (const RatGroup& group : roundup.waves.at(roundup.wavesBegun++))
        files[group.hole] += QList<Piece>(group.count, group.kind);
    for (const auto& [number, file] : files) {
        const Cell hole = roundup.holes.at(number - 1);
        const int count = static_cast<int>(file.size());
        // Four rats to three cells, so that a whole line of them fits into a pen.
        const int ticks = std::min(longestFileTicks, count * stepEnergy * 3 / 4 / state.speeds.rat);
        for (int place = 0; place < count; ++place)
            roundup.queue.append({hole, file[place], state.ticks + place * ticks / count});
        events.push_back({Event::Kind::WaveBegan, hole});
    }
    roundup.nextWaveAt = state.ticks + waveTicks;
}

void letOutQueuedRats(State& state) {
    RoundupState& roundup = state.roundup;
    // With every wedge being carried they would turn back at once, and the wave would be spent.
    if (roundup.cheese.isEmpty()) {
        for (QueuedRat& queued : roundup.queue)
            ++queued.leavesAt;
        return;
    }
    const auto isDue = [&](const QueuedRat& queued) { return queued.leavesAt <= state.ticks; };
    for (const QueuedRat& queued : std::as_const(roundup.queue))
        if (isDue(queued)) {
            Rat& rat = state.rats.emplace_back();
            rat.id = roundup.ratsSent++;
            rat.kind = queued.kind;
            rat.standAt(queued.hole);
            rat.energy = stepEnergy; // so that it is seen to come out, and not to stand there
        }
    roundup.queue.removeIf(isDue);
}

} // namespace

const Wave* comingWave(const State& state) {
    const RoundupState& roundup = state.roundup;
    const bool isDue = roundup.wavesBegun == 0 || roundup.nextWaveAt - state.ticks <= warningTicks;
    return isDue && roundup.wavesBegun < roundup.waves.size() ? &roundup.waves[roundup.wavesBegun]
                                                              : nullptr;
}

bool wavesAreOver(const State& state) {
    return state.roundup.wavesBegun == state.roundup.waves.size() && isQuiet(state);
}

void tickWaves(State& state, Events& events) {
    RoundupState& roundup = state.roundup;
    if (isQuiet(state)) {
        tidyCheese(state, QList(roundup.cheese), events);
        roundup.nextWaveAt = std::min(roundup.nextWaveAt, state.ticks + breatherTicks);
    }
    if (roundup.wavesBegun < roundup.waves.size() && state.ticks >= roundup.nextWaveAt)
        beginWave(state, events);
    letOutQueuedRats(state);
}

} // namespace gridchase
