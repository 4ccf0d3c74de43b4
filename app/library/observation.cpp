#include "app/library/observation.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/roundup/chasers.h"
#include "core/roundup/rats.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

enum class Plane : std::uint8_t {
    Blocked,
    NoFloor,
    Cat,
    Mouth,
    Chasers,
    Rats,
    Fish,
    Exit,
    Cheese,
    // For building.
    Fences,
    Holes,
    Pens,
    Route,
    LadenRats,
    Dazed,
    Catnip,
    Bell,
    Planks,
    NextWave,
    MouthFull,
    OnCatnip,
    Time,
    // And in Night Watch.
    Avoided,
    Boss,
    Lane,
    Decoy,
    Charms,
    Boards,
};

// The chasers have this one after the cheese.
constexpr Plane planeOfMe = Plane::Fences;

constexpr std::array commonPlaneNames{"blocked", "no floor", "cat",  "mouth", "chasers",
                                      "rats",    "fish",     "exit", "cheese"};
constexpr std::array fencePlaneNames{"fences",     "holes",     "pens", "route",  "laden rats",
                                     "dazed",      "catnip",    "bell", "planks", "next wave",
                                     "mouth full", "on catnip", "time"};
constexpr std::array nightPlaneNames{"avoided", "boss", "lane", "decoy", "charms", "boards"};
static_assert(commonPlaneNames.size() + fencePlaneNames.size() + nightPlaneNames.size() ==
              static_cast<std::size_t>(Plane::Boards) + 1);

constexpr std::uint8_t brightest = 255;

// Planes that hold amounts need the whole range of a byte.
std::uint8_t onValueOf(Task task) {
    return task == Task::Fences ? brightest : 1;
}

// Any time that is left shows as at least 1.
std::uint8_t inUnitsOf(int unit, int amount) {
    return static_cast<std::uint8_t>(std::clamp((amount + unit - 1) / unit, 0, int{brightest}));
}

struct Planes {
    std::span<std::uint8_t> bytes;
    Size size;
    std::uint8_t on;

    std::span<std::uint8_t> operator[](Plane plane) const {
        const auto area = static_cast<std::size_t>(size.area());
        return bytes.subspan(static_cast<std::size_t>(plane) * area, area);
    }
    void set(Plane plane, Cell cell, std::uint8_t value) const {
        (*this)[plane][cell.y * size.width + cell.x] = value;
    }
    void set(Plane plane, Cell cell) const { set(plane, cell, on); }
    void setIfInside(Plane plane, Cell cell) const {
        if (cell.x < size.width && cell.y < size.height)
            set(plane, cell);
    }
    void setAll(Plane plane, const QList<Cell>& cells) const {
        for (const Cell cell : cells)
            set(plane, cell);
    }
    void fill(Plane plane, std::uint8_t value) const { std::ranges::fill((*this)[plane], value); }
};

void writePieces(const State& state, const Planes& planes) {
    planes.set(Plane::Cat, state.cat.cell);
    if (state.grid.allowsWalk(state.cat.cell, state.cat.facing, Mover::Cat))
        planes.set(Plane::Mouth, state.cat.mouth());
    for (const Chaser& chaser : state.chasers)
        planes.set(Plane::Chasers, chaser.cell);
    for (const Rat& rat : state.rats)
        planes.set(Plane::Rats, rat.cell);
    planes.setAll(Plane::Fish, state.fish);
    if (state.exit)
        planes.set(Plane::Exit, *state.exit);
    if (state.roundup)
        planes.setAll(Plane::Cheese, state.roundup->cheese);
}

std::uint8_t timeUntil(const State& state, int tick) {
    constexpr int ticksPerUnit = ticksPerSecond / 20;
    return inUnitsOf(ticksPerUnit, tick - state.ticks);
}

void writeFences(const State& state, const Planes& planes) {
    constexpr int valueOfPlank = 10;
    for (const Plank& plank : state.fences)
        planes.set(Plane::Fences, plank.cell,
                   std::max<std::uint8_t>(1, timeUntil(state, plank.crumblesAt)));
    planes.fill(Plane::Planks, inUnitsOf(1, planksLeft(state) * valueOfPlank));
    planes.fill(Plane::Time, inUnitsOf(ticksPerSecond, state.ticks));
}

void writeRoundup(const State& state, RouteCache& routes, const Planes& planes) {
    const RoundupState& roundup = *state.roundup;
    planes.setAll(Plane::Holes, roundup.holes);
    for (const Pen& pen : roundup.pens)
        planes.setAll(Plane::Pens, pen.cells);
    for (const Rat& rat : state.rats)
        if (roundup.rats[rat.id].load > 0)
            planes.set(Plane::LadenRats, rat.cell);
    for (int index = 0; index < state.chasers.size(); ++index)
        if (isDazed(state, index))
            planes.set(Plane::Dazed, state.chasers[index].cell);
    planes.setAll(Plane::Catnip, roundup.catnip);
    if (roundup.bell)
        planes.set(Plane::Bell, *roundup.bell);
    if (const Wave* wave = comingWave(state))
        for (const RatGroup& group : *wave)
            planes.setAll(Plane::Route,
                          routeFrom(state, roundup.holes[group.hole - 1], group.kind, routes));
    if (roundup.wavesBegun < roundup.waves.size())
        planes.fill(Plane::NextWave, timeUntil(state, roundup.nextWaveAt));
    planes.fill(Plane::MouthFull, timeUntil(state, roundup.mouthFullUntil));
    planes.fill(Plane::OnCatnip, timeUntil(state, roundup.catnipUntil));
}

// Row 0 has this board, and the next rows those on offer: first the reward, and then the twist.
void writeBoards(const State& state, const Planes& planes) {
    int row = 0;
    for (const BoardPlan& plan : QList{boardPlanOf(state)} + nextBoards(state)) {
        const auto twist = static_cast<int>(
            std::ssize(rewardRows) +
            (std::ranges::find(twists(), plan.twist, [](const Twist& each) { return &each; }) -
             twists().begin()));
        planes.setIfInside(Plane::Boards, {static_cast<int>(plan.reward), row});
        planes.setIfInside(Plane::Boards, {twist, row++});
    }
}

void writeNight(const State& state, const Planes& planes) {
    const NightState& night = *state.night;
    planes.setAll(Plane::Avoided, state.roundup->avoided);
    if (night.boss && isOnBoard(*night.boss) && night.boss->kind != &kingBoss) {
        planes.setAll(Plane::Boss, QList{night.boss->cell} + night.boss->tail);
        if (threatensLane(*night.boss))
            planes.setAll(Plane::Lane, laneOf(state.grid, *night.boss));
    }
    for (const Rat& rat : state.rats)
        if (kindOf(rat.kind).isRoyal)
            planes.set(Plane::Boss, rat.cell);
    if (night.decoy)
        planes.set(Plane::Decoy, *night.decoy);
    for (const HeldCharm& held : night.run.charms) {
        const auto index =
            static_cast<int>(std::ranges::find(charms(), held.charm) - charms().begin());
        planes.setIfInside(Plane::Charms, {index % planes.size.width, index / planes.size.width});
    }
    writeBoards(state, planes);
}

} // namespace

Observer::Observer(Task task, const State& start)
    : task_(task), isNight_(start.night), size_(start.grid.size()), area_(size_.area()),
      planeCount_(planeNames().size()) {}

QStringList Observer::planeNames(Task task, bool isNight) {
    QStringList names(commonPlaneNames.begin(), commonPlaneNames.end());
    if (task == Task::Fences)
        names += QStringList(fencePlaneNames.begin(), fencePlaneNames.end());
    if (task == Task::Fences && isNight)
        names += QStringList(nightPlaneNames.begin(), nightPlaneNames.end());
    if (task == Task::Chasers)
        names += "me";
    return names;
}

void Observer::learnGround(const Grid& grid) {
    if (grid.width() > size_.width || grid.height() > size_.height)
        throw Error(QStringLiteral("This board is larger than the first one; choose a size"));
    const std::uint8_t on = onValueOf(task_);
    grid_ = grid;
    ground_.assign(2 * area_, on);
    for (int y = 0; y < grid.height(); ++y) {
        std::uint8_t* blocked = &ground_[static_cast<std::size_t>(y) * size_.width];
        std::uint8_t* noFloor = blocked + area_;
        for (const char letter : grid.rows()[y]) {
            *blocked++ = admits(static_cast<Tile>(letter), Mover::Cat) ? 0 : on;
            *noFloor++ = static_cast<Tile>(letter) == Tile::Floor ? 0 : on;
        }
    }
}

void Observer::write(const State& state, RouteCache& routes, std::span<std::uint8_t> planes) {
    if (!state.grid.rows().isSharedWith(grid_.rows()))
        learnGround(state.grid);
    std::ranges::copy(ground_, planes.begin());
    std::ranges::fill(planes.subspan(ground_.size()), std::uint8_t{0});

    const Planes all{planes, size_, onValueOf(task_)};
    writePieces(state, all);
    if (task_ == Task::Chasers && state.awaited)
        all.set(planeOfMe, state.chasers[*state.awaited].cell);
    if (task_ == Task::Fences)
        writeFences(state, all);
    if (task_ == Task::Fences && state.roundup)
        writeRoundup(state, routes, all);
    if (task_ == Task::Fences && isNight_ && state.night)
        writeNight(state, all);
}

} // namespace gridchase
