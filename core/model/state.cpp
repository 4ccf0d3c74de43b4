#include "core/model/state.h"
#include "core/model/mode.h"

namespace gridchase {

Position State::position() const {
    Position position{cat.cell, cat.facing, {}};
    for (const Chaser& chaser : chasers)
        position.chasers.append({chaser.cell, chaser.memory});
    if (mode().isChasePuzzle()) {
        for (const Plank& plank : fences)
            position.planks.append(plank.cell);
        position.fish = fish;
    }
    return position;
}

void State::stepTo(const Position& position) {
    cat.stepTo(position.cat);
    cat.facing = position.facing;
    stepChasersTo(position, 0);
    fish = position.fish;
    fences.clear();
    for (const Cell cell : position.planks) {
        grid.set(cell, Tile::Fence);
        fences.append({cell, Plank::never});
    }
}

void State::stepChasersTo(const Position& position, int first) {
    for (int index = first; index < chasers.size(); ++index) {
        chasers[index].stepTo(position.chasers[index].cell);
        chasers[index].memory = position.chasers[index].memory;
    }
}

int State::moment() const {
    return mode().isTimed ? ticks : moves;
}

} // namespace gridchase
