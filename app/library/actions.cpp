#include "app/library/actions.h"

#include "app/library/simulation.h"
#include "core/base/parsing.h"
#include "core/night/charm.h"
#include "core/night/run.h"
#include "core/night/waves.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

// The cat's four directions come first, and a chaser's eight.
constexpr std::size_t catStays = directions.size();
constexpr std::size_t dropsFence = catStays + 1;
constexpr std::size_t callsWave = dropsFence + 1;
constexpr std::size_t firstBoard = callsWave + 1;
constexpr std::size_t firstFence = firstBoard + boardsOnOffer;
constexpr std::size_t chaserStays = neighbourOffsets.size();

constexpr std::array fenceWays{Direction::Right, Direction::Down};

// The last cell of the bare floor that goes on that way.
Cell endOfFloor(const Grid& grid, Cell cell, Direction way) {
    while (grid.isFloor(cell + way))
        cell = cell + way;
    return cell;
}

// Floor with no piece on it, where a plank is never refused.
Grid vacantFloorOf(const State& state) {
    Grid vacant = state.grid;
    QList<Cell> taken{state.cat.cell};
    for (const Chaser& chaser : state.chasers)
        taken.append(chaser.cell);
    for (const Rat& rat : state.rats)
        taken.append(rat.cell);
    if (state.roundup)
        taken << state.roundup->holes << state.roundup->plates << state.roundup->cheese;
    for (const Cell cell : std::as_const(taken))
        vacant.set(cell, Tile::Wall);
    return vacant;
}

void writeBits(unsigned bits, std::span<std::uint8_t> mask) {
    for (std::size_t index = 0; index < mask.size(); ++index)
        mask[index] = (bits >> index) & 1U;
}

std::size_t countWithoutCharms(Task task, Size size) {
    switch (task) {
    case Task::Cat: return catStays + 1;
    case Task::Chasers: return chaserStays + 1;
    case Task::Fences: break;
    }
    return firstFence + fenceWays.size() * size.area();
}

} // namespace

bool awaitsChoice(const State& state) {
    return state.night && state.status == Status::Won && !nextBoards(state).isEmpty();
}

Actions::Actions(Task task, const State& start)
    : task_(task), size_(start.grid.size()), firstCharm_(countWithoutCharms(task, size_)) {
    if (task == Task::Fences && start.night)
        charms_ = charms();
}

QStringList Actions::names(Task task) {
    if (task == Task::Chasers)
        return {"up left",   "up",   "up right",   "left", "right",
                "down left", "down", "down right", "stay"};
    QStringList names = QStringList(directionNames.begin(), directionNames.end()) << "stay";
    if (task == Task::Fences)
        names << "drop"
              << "call"
              << "continue 1"
              << "continue 2";
    return names;
}

QStringList Actions::charmNames() const {
    return namesIn(charms_);
}

Actions::Action Actions::meaningOf(std::size_t number, const State& state) const {
    if (task_ == Task::Chasers) {
        const int index = state.awaited.value();
        const unsigned open = openSteps(withCatInTheOpen(state), state.chasers[index].cell);
        const bool isOpen = ((open >> number) & 1U) != 0;
        return Command(command::ChaserStep{index, isOpen ? neighbourOffsets[number] : Cell{}});
    }
    if (awaitsChoice(state))
        return choiceOf(number, state);
    if (number <= catStays)
        return number < catStays ? Move(directions[number]) : waitMove;
    if (number == dropsFence)
        return Command(command::DropFence{});
    if (number == callsWave)
        return Command(command::CallWave{});
    if (number < firstFence || number >= firstCharm_)
        return waitMove;
    const auto place = static_cast<int>(number - firstFence);
    const Direction way = fenceWays[place / size_.area()];
    const Cell cell{place % size_.width, place % size_.area() / size_.width};
    if (!state.grid.isFloor(cell))
        return waitMove;
    return Command(command::Line{endOfFloor(state.grid, cell, opposite(way)),
                                 endOfFloor(state.grid, cell, way)});
}

// Any other action takes the first on offer, so that an agent that ignores the mask gets on.
Actions::Action Actions::choiceOf(std::size_t number, const State& state) const {
    if (const QList<const Charm*> offers = charmOffers(state); !offers.isEmpty()) {
        const bool isOffered =
            number >= firstCharm_ && offers.contains(charms_[number - firstCharm_]);
        return Command(command::Pick{isOffered ? charms_[number - firstCharm_] : offers.first()});
    }
    const bool isOffered = number >= firstBoard && number < firstBoard + nextBoards(state).size();
    return input::Continue{isOffered ? static_cast<int>(number - firstBoard) : 0};
}

void Actions::offerChoices(const State& state, std::span<std::uint8_t> mask) const {
    const QList<const Charm*> offers = charmOffers(state);
    for (std::size_t index = 0; index < charms_.size(); ++index)
        mask[firstCharm_ + index] = offers.contains(charms_[index]) ? 1 : 0;
    if (offers.isEmpty())
        std::ranges::fill(mask.subspan(firstBoard, nextBoards(state).size()), std::uint8_t{1});
}

void Actions::writeMask(const State& state, std::span<std::uint8_t> mask) const {
    std::ranges::fill(mask, std::uint8_t{0});
    if (task_ == Task::Fences && awaitsChoice(state)) {
        offerChoices(state, mask);
        return;
    }
    mask[task_ == Task::Chasers ? chaserStays : catStays] = 1;
    if (!state.isInPlay())
        return;
    if (task_ != Task::Chasers)
        writeBits(openWays(state.grid, state.cat.cell), mask.first(catStays));
    else if (state.awaited)
        writeBits(openSteps(withCatInTheOpen(state), state.chasers[*state.awaited].cell),
                  mask.first(chaserStays));
    if (task_ == Task::Fences && state.night && callBonus(state))
        mask[callsWave] = 1;
    if (task_ == Task::Fences && planksLeft(state) > 0)
        offerFences(state, mask);
}

void Actions::offerFences(const State& state, std::span<std::uint8_t> mask) const {
    const Grid& grid = state.grid;
    const Grid vacant = vacantFloorOf(state);
    const int planks = planksLeft(state);
    if (std::ranges::any_of(timedRulesOf(state.mode()).cellsBehindCat(state),
                            [&](Cell cell) { return vacant.isFloor(cell); }))
        mask[dropsFence] = 1;
    const auto canBuild = [&](Cell cell, Direction way) {
        bool hasRoom = false;
        int length = 0;
        for (; grid.isFloor(cell) && length <= planks; cell = cell + way, ++length)
            hasRoom = hasRoom || vacant.isFloor(cell);
        return hasRoom && length <= planks;
    };
    std::size_t first = firstFence;
    for (const Direction way : fenceWays) {
        for (int y = 0; y < grid.height(); ++y)
            for (int x = 0; x < grid.width(); ++x)
                if (const Cell cell{x, y};
                    !grid.isFloor(cell + opposite(way)) && canBuild(cell, way))
                    mask[first + static_cast<std::size_t>(y * size_.width + x)] = 1;
        first += size_.area();
    }
}

} // namespace gridchase
