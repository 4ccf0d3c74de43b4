#include "core/raid/waves.h"

#include "core/raid/cheese.h"

#include <map>

namespace gridchase {

namespace {

// From the start of one wave to that of the next, unless the board is clear before.
constexpr int waveTicks = 14 * ticksPerSecond;
constexpr int breatherTicks = 4 * ticksPerSecond;
// A larger band comes more densely, so that it is out in this time.
constexpr int longestFileTicks = 4 * ticksPerSecond;

bool isQuiet(const State& state) {
    return state.rats.isEmpty() && state.raid.lurkers.isEmpty();
}

void beginWave(State& state, Events& events) {
    Raid& raid = state.raid;
    std::map<int, QList<Piece>> files; // by hole
    for (const Band& band : raid.waves.at(raid.wavesBegun++))
        files[band.hole] += QList<Piece>(band.count, band.kind);
    for (const auto& [number, file] : files) {
        const Cell hole = raid.holes.at(number - 1);
        const int count = static_cast<int>(file.size());
        // Four rats to three cells, so that a whole file fits into a pen.
        const int ticks = std::min(longestFileTicks, count * stepEnergy * 3 / 4 / state.speeds.rat);
        for (int place = 0; place < count; ++place)
            raid.lurkers.append({hole, file[place], state.ticks + place * ticks / count});
        events.push_back({Event::Kind::WaveBegan, hole});
    }
    raid.nextWaveAt = state.ticks + waveTicks;
}

void letOutLurkers(State& state) {
    Raid& raid = state.raid;
    // With every wedge being carried they would turn back at once, and the wave would be spent.
    if (raid.cheese.isEmpty()) {
        for (Lurker& lurker : raid.lurkers)
            ++lurker.leavesAt;
        return;
    }
    const auto isDue = [&](const Lurker& lurker) { return lurker.leavesAt <= state.ticks; };
    for (const Lurker& lurker : std::as_const(raid.lurkers))
        if (isDue(lurker)) {
            Rat& rat = state.rats.emplace_back();
            rat.id = raid.ratsSent++;
            rat.kind = lurker.kind;
            rat.standAt(lurker.hole);
            rat.energy = stepEnergy; // so that it is seen to come out, and not to stand there
        }
    raid.lurkers.removeIf(isDue);
}

} // namespace

const Wave* comingWave(const State& state) {
    const Raid& raid = state.raid;
    const bool isDue = raid.wavesBegun == 0 || raid.nextWaveAt - state.ticks <= warningTicks;
    return isDue && raid.wavesBegun < raid.waves.size() ? &raid.waves[raid.wavesBegun] : nullptr;
}

bool wavesAreOver(const State& state) {
    return state.raid.wavesBegun == state.raid.waves.size() && isQuiet(state);
}

void tickWaves(State& state, Events& events) {
    Raid& raid = state.raid;
    if (isQuiet(state)) {
        tidyCheese(state, QList(raid.cheese), events);
        raid.nextWaveAt = std::min(raid.nextWaveAt, state.ticks + breatherTicks);
    }
    if (raid.wavesBegun < raid.waves.size() && state.ticks >= raid.nextWaveAt)
        beginWave(state, events);
    letOutLurkers(state);
}

} // namespace gridchase
