#include "core/session/timeline.h"

#include "core/modes/mode.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"
#include "core/rules/real_time.h"

namespace gridchase {
namespace {

template <class Item>
std::int64_t bytesOf(qsizetype count) {
    return count * static_cast<std::int64_t>(sizeof(Item));
}

std::int64_t bytesApartFrom(const State& state, const State* previous) {
    std::int64_t bytes = bytesOf<State>(2) + bytesOf<Rat>(state.rats.capacity()) +
                         bytesOf<Chaser>(state.chasers.size()) +
                         bytesOf<Cell>(state.chasers.size() * longestTrail * 2);
    if (previous == nullptr || !state.fish.isSharedWith(previous->fish))
        bytes += bytesOf<Cell>(state.fish.capacity());
    if (previous != nullptr && !state.grid.rows().isSharedWith(previous->grid.rows()))
        bytes += bytesOf<QByteArray>(state.grid.height()) +
                 bytesOf<Tile>(qsizetype{state.grid.width()} * plankSupply * 2);
    return bytes;
}

} // namespace

void Timeline::keep(const State& state) {
    const State* previous = stretches_.empty() ? nullptr : &stretches_.back().start;
    const std::int64_t bytes = bytesApartFrom(state, previous);
    stretches_.push_back({state, {}});
    charge(bytes);
}

void Timeline::charge(std::int64_t bytes) {
    stretches_.back().bytes += bytes;
    bytes_ += bytes;
    while (bytes_ > budgetBytes && stretches_.size() > 1) {
        bytes_ -= stretches_.front().bytes;
        stretches_.pop_front();
    }
}

void Timeline::noteCommand(const Command& command, const State& after) {
    // A program can send commands without letting time pass, and those must not pile up either.
    constexpr std::size_t mostCommands = 1000;
    if (stretches_.back().commands.size() >= mostCommands) {
        keep(after);
        return;
    }
    stretches_.back().commands.push_back({after.ticks, command});
    charge(bytesOf<TimedCommand>(2));
}

void Timeline::noteTick(const State& after) {
    if (after.ticks % ticksPerSecond == 0)
        keep(after);
}

State Timeline::stateAt(int wanted) const {
    auto stretch = std::ranges::upper_bound(stretches_, wanted, {},
                                            [](const Stretch& each) { return each.start.ticks; });
    if (stretch != stretches_.begin())
        --stretch;
    State state = stretch->start;
    Events unheard;
    auto next = stretch->commands.begin();
    while (state.ticks < wanted) {
        for (; next != stretch->commands.end() && next->tick == state.ticks; ++next)
            state.mode().apply(state, next->command, unheard);
        if (state.status != Status::Playing)
            break;
        tick(state, unheard);
    }
    return state;
}

void Timeline::forgetAfter(int tick) {
    while (stretches_.size() > 1 && stretches_.back().start.ticks > tick) {
        bytes_ -= stretches_.back().bytes;
        stretches_.pop_back();
    }
    std::erase_if(stretches_.back().commands,
                  [&](const TimedCommand& timed) { return timed.tick >= tick; });
}

} // namespace gridchase
