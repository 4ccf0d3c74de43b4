#include "core/raid/cheese.h"

namespace gridchase {

namespace {

void layCheese(Raid& raid, Cell cell) {
    raid.cheese.insert(std::ranges::lower_bound(std::as_const(raid.cheese), cell, std::less{}),
                       cell);
}

} // namespace

int cheeseLeft(const State& state) {
    int wedges = static_cast<int>(state.raid.cheese.size());
    for (const Rat& rat : state.rats)
        wedges += rat.load;
    return wedges;
}

void pickUpCheese(State& state, Rat& rat, Events& events) {
    if (rat.load > 0)
        return;
    const int most = kindOf(rat.kind).isRoyal ? wedgesInCheese : 1;
    while (rat.load < most && state.raid.cheese.removeOne(rat.cell))
        ++rat.load;
    if (rat.load == 0)
        return;
    rat.hasMetFence = false; // the way home is a new errand
    events.push_back({Event::Kind::CheeseTaken, rat.cell});
}

void dropCheese(State& state, Rat& rat) {
    for (; rat.load > 0; --rat.load)
        layCheese(state.raid, rat.cell);
}

void tidyCheese(State& state, const QList<Cell>& cells, Events& events) {
    Raid& raid = state.raid;
    for (const Cell cell : QList(raid.cheese)) {
        if (!cells.contains(cell) ||
            (raid.plates.contains(cell) && raid.cheese.count(cell) <= wedgesInCheese))
            continue;
        const Cell plate = std::ranges::min(raid.plates, {}, [&](Cell each) {
            return std::pair(raid.cheese.count(each) >= wedgesInCheese,
                             squaredDistance(each, cell));
        });
        raid.cheese.removeOne(cell);
        layCheese(raid, plate);
        events.push_back({Event::Kind::CheeseReturned, plate});
    }
}

} // namespace gridchase
