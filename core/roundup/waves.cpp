#include "core/roundup/waves.h"

#include "core/roundup/cheese.h"

#include <map>

namespace gridchase {

namespace {

bool isQuiet(const State& state) {
    return state.rats.isEmpty() && state.roundup->queue.isEmpty();
}

void beginWave(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    std::map<int, QList<Piece>> lines; // by hole
    for (const RatGroup& group : roundup.waves.at(roundup.wavesBegun++))
        lines[group.hole] += QList<Piece>(group.count, group.kind);
    for (const auto& [number, line] : lines) {
        const Cell hole = roundup.holes.at(number - 1);
        const int count = static_cast<int>(line.size());
        // Four rats to three cells, so that a whole line of them fits into a pen.
        const int ticks =
            std::min(roundup.rules.longestLineTicks, count * stepEnergy * 3 / 4 / state.speeds.rat);
        for (int index = 0; index < count; ++index)
            roundup.queue.append({hole, line[index], state.ticks + index * ticks / count});
        events.push_back({Event::Kind::WaveBegan, hole});
    }
    roundup.nextWaveAt = state.ticks + roundup.rules.waveTicks;
}

void letOutQueuedRats(State& state) {
    RoundupState& roundup = *state.roundup;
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
            rat.id = static_cast<int>(roundup.rats.size());
            roundup.rats.emplace_back();
            rat.kind = queued.kind;
            rat.standAt(queued.hole);
            rat.energy = stepEnergy; // so that it is seen to come out, and not to stand there
        }
    roundup.queue.removeIf(isDue);
}

} // namespace

const Wave* comingWave(const State& state) {
    const RoundupState& roundup = *state.roundup;
    const bool isDue =
        roundup.wavesBegun == 0 || roundup.nextWaveAt - state.ticks <= roundup.rules.warningTicks;
    return isDue && roundup.wavesBegun < roundup.waves.size() ? &roundup.waves[roundup.wavesBegun]
                                                              : nullptr;
}

bool wavesAreOver(const State& state) {
    return state.roundup->wavesBegun == state.roundup->waves.size() && isQuiet(state);
}

void tickWaves(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    if (isQuiet(state)) {
        tidyCheese(state, QList(roundup.cheese), events);
        roundup.nextWaveAt =
            std::min(roundup.nextWaveAt, state.ticks + roundup.rules.breatherTicks);
    }
    if (roundup.wavesBegun < roundup.waves.size() && state.ticks >= roundup.nextWaveAt)
        beginWave(state, events);
    letOutQueuedRats(state);
}

} // namespace gridchase
