#include "core/solver/position_set.h"

namespace gridchase {

// A field that is left out here costs time, but never changes an answer.
std::uint32_t hashOf(const Position& position) {
    auto hash = static_cast<std::uint64_t>(position.facing);
    const auto mix = [&](Cell cell, int extra) {
        hash = (hash ^ static_cast<std::uint32_t>(cell.x + cell.y * 4099 + extra)) *
               0x9e3779b97f4a7c15U;
        hash ^= hash >> 29U;
    };
    mix(position.cat * 4, 0);
    for (const ChaserPosition& chaser : position.chasers)
        mix(chaser.cell + chaser.memory.place * 61, chaser.memory.count);
    for (const QList<Cell>* cells : {&position.planks, &position.fish})
        for (const Cell cell : *cells)
            mix(cell, 0);
    return static_cast<std::uint32_t>(hash >> 32U);
}

bool PositionSet::add(const Position& position) {
    const std::uint32_t hash = hashOf(position);
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = hash & mask;
    for (; slots_[place].number >= 0; place = (place + 1) & mask)
        if (slots_[place].hash == hash && positions_[slots_[place].number] == position)
            return false;
    slots_[place] = {hash, count()};
    positions_.push_back(position);
    if (2 * positions_.size() > slots_.size())
        grow();
    return true;
}

void PositionSet::grow() {
    const std::vector<Slot> before = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot slot : before) {
        std::size_t place = slot.hash & mask;
        while (slot.number >= 0 && slots_[place].number >= 0)
            place = (place + 1) & mask;
        if (slot.number >= 0)
            slots_[place] = slot;
    }
}

} // namespace gridchase
