#include "core/grid/walk.h"
#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/roundup/fences.h"
#include "core/roundup/rats.h"

namespace gridchase {
namespace {

constexpr int congaSpeed = 26;
constexpr int congaFleeingSpeed = 80;

constexpr std::array congaStages{QT_TRANSLATE_NOOP(
    "Text", "The Conga breaks every pen. Build a fence through the end of its tail.")};

bool isInItsHole(const Boss& conga) {
    return std::ranges::count(conga.tail, conga.cell) == conga.tail.size();
}

// It comes out of the next hole, as long as it still is.
void comeOut(const State& state, Boss& conga) {
    const QList<Cell>& holes = state.roundup->holes;
    if (conga.isHomeward)
        conga.standAt(holes[(holes.indexOf(conga.cell) + 1) % holes.size()]);
    conga.isHomeward = false;
    conga.phase = Boss::Phase::Roaming;
    conga.tail = QList<Cell>(qsizetype{conga.kind->hits - conga.hits} * weakLinks, conga.cell);
}

void tickConga(State& state, Boss& conga, Events& events) {
    RoundupState& roundup = *state.roundup;
    if (!bossBeginsStep(conga,
                        conga.phase == Boss::Phase::Fleeing ? congaFleeingSpeed : congaSpeed))
        return;
    if (conga.tail.isEmpty() || (conga.isHomeward && isInItsHole(conga)))
        comeOut(state, conga);
    if (!conga.isHomeward && roundup.cheese.removeOne(conga.cell)) {
        conga.isHomeward = true;
        conga.until = state.ticks; // so that a loss can be told from one to the rats
        events.push_back({Event::Kind::CheeseLost, conga.cell, 0, 1});
    }
    // It would rather go on than turn back along its own tail.
    const QList<Cell>& goals = conga.isHomeward ? roundup.holes : roundup.cheese;
    const Grid ground = withoutLowFences(state);
    QList<Cell> body = conga.tail;
    body.removeIf([&](Cell cell) { return cell == conga.cell || goals.contains(cell); });
    std::optional<Direction> way =
        Flow(withoutCells(ground, body), goals).wayFrom(conga.cell, conga.facing);
    if (!way)
        way = Flow(ground, goals).wayFrom(conga.cell, conga.facing);
    if (way && smashPlank(state, conga.cell + *way, events))
        return;
    conga.tail.prepend(conga.cell);
    conga.tail.removeLast();
    conga.facing = way.value_or(conga.facing);
    if (way)
        conga.stepTo(conga.cell + *way);
}

// The links that are cut off become ordinary rats. The rest run home, or the next cut would be too
// easy.
void cutConga(State& state, Boss& conga, const Event& event, Events& events) {
    constexpr int dizzyTicks = 150;
    if (event.kind != Event::Kind::FenceBuilt || conga.phase != Boss::Phase::Roaming)
        return;
    const qsizetype kept = std::max<qsizetype>(0, conga.tail.size() - weakLinks);
    const QList<Cell> weak = conga.tail.mid(kept);
    if (!weak.contains(event.cell))
        return;
    conga.tail.resize(kept);
    for (const Cell cell : weak)
        if (state.grid.admits(cell, Mover::Rat))
            stopRat(state, addRat(state, Piece::Rat, cell), dizzyTicks);
    hitBoss(state, conga, event.cell, 0, events);
    if (isOnBoard(conga)) {
        conga.phase = Boss::Phase::Fleeing;
        conga.isHomeward = true;
    }
}

} // namespace

bool hasCongaJustEaten(const State& state) {
    const std::optional<Boss>& boss = state.night->boss;
    return boss && boss->isHomeward && boss->phase == Boss::Phase::Roaming &&
           boss->until == state.ticks;
}

const BossKind congaBoss{.name = "conga",
                         .title = QT_TRANSLATE_NOOP("Text", "The Conga"),
                         .hits = 4,
                         .stages = congaStages,
                         .tick = tickConga,
                         .react = cutConga};

} // namespace gridchase
