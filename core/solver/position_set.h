#pragma once

#include "core/model/position.h"

#include <deque>
#include <vector>

namespace gridchase {

std::uint32_t hashOf(const Position& position);

// Different positions, numbered in the order in which they were added.
class PositionSet {
public:
    int count() const { return static_cast<int>(positions_.size()); }
    const Position& operator[](int number) const { return positions_[number]; }

    // False if it was there already.
    bool add(const Position& position);

private:
    struct Slot {
        std::uint32_t hash = 0;
        int number = -1; // negative while the slot is free
    };

    void grow();

    std::deque<Position> positions_;
    // A hash table with open addressing, since a node for each of millions would be far slower.
    std::vector<Slot> slots_ = std::vector<Slot>(256);
};

} // namespace gridchase
