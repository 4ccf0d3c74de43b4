#include "core/raid/stars.h"

#include "core/raid/cheese.h"

namespace gridchase {

bool hasAchieved(const State& state, Feat feat) {
    const Raid& raid = state.raid;
    switch (feat) {
    case Feat::KeptCheese: return cheeseLeft(state) == raid.cheeseAtStart();
    case Feat::BigPen: return raid.biggestPen >= raid.penGoal;
    case Feat::WoreBell: break;
    }
    return raid.wearsBell;
}

} // namespace gridchase
