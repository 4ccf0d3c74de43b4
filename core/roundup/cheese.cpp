#include "core/roundup/cheese.h"

namespace gridchase {

namespace {

void layCheese(RoundupState& roundup, Cell cell) {
    roundup.cheese.insert(
        std::ranges::lower_bound(std::as_const(roundup.cheese), cell, std::less{}), cell);
}

} // namespace

int cheeseLeft(const State& state) {
    int wedges = static_cast<int>(state.roundup->cheese.size());
    for (const Rat& rat : state.rats)
        wedges += state.roundup->rats[rat.id].load;
    return wedges;
}

void pickUpCheese(State& state, const Rat& rat, Events& events) {
    RoundupRat& carrier = state.roundup->rats[rat.id];
    if (carrier.load > 0)
        return;
    const int most = kindOf(rat.kind).isRoyal ? wedgesInCheese : 1;
    while (carrier.load < most && state.roundup->cheese.removeOne(rat.cell))
        ++carrier.load;
    if (carrier.load == 0)
        return;
    carrier.hasMetFence = false; // the way home is a new trip
    events.push_back({Event::Kind::CheeseTaken, rat.cell});
}

void dropCheese(State& state, const Rat& rat) {
    for (std::uint8_t& load = state.roundup->rats[rat.id].load; load > 0; --load)
        layCheese(*state.roundup, rat.cell);
}

void tidyCheese(State& state, const QList<Cell>& cells, Events& events) {
    RoundupState& roundup = *state.roundup;
    for (const Cell cell : QList(roundup.cheese)) {
        if (!cells.contains(cell) ||
            (roundup.plates.contains(cell) && roundup.cheese.count(cell) <= wedgesInCheese))
            continue;
        const Cell plate = std::ranges::min(roundup.plates, {}, [&](Cell each) {
            return std::pair(roundup.cheese.count(each) >= wedgesInCheese,
                             squaredDistance(each, cell));
        });
        roundup.cheese.removeOne(cell);
        layCheese(roundup, plate);
        events.push_back({Event::Kind::CheeseReturned, plate});
    }
}

} // namespace gridchase
