#include "core/night/charm.h"
#include "core/night/run.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"

namespace gridchase {

// The charms that change what a pen does.

namespace {

void holdChasers(State& state, Events& events) {
    constexpr int comingRoundTicks = 3 * ticksPerSecond;
    for (int index = 0; index < state.chasers.size(); ++index) {
        const Cell cell = state.chasers.at(index).cell;
        if (penAt(*state.roundup, cell) == nullptr)
            continue;
        int& until = state.roundup->restsUntil[index];
        if (until < state.ticks + comingRoundTicks - 1)
            announceCharm(state, kennelCharm, cell, events);
        until = std::max(until, state.ticks + comingRoundTicks);
    }
}

// Null unless the event is of this kind, and in a pen.
const Pen* penOf(const State& state, const Event& event, Event::Kind kind) {
    return event.kind == kind ? penAt(*state.roundup, event.cell) : nullptr;
}

// The pen of a gulp, if this charm may pay for it. Once a wave is enough, or a pen that is emptied
// and filled again would pay each time.
const Pen* bonusPenOf(const State& state, const Event& event, const Charm& charm) {
    const Pen* pen = penOf(state, event, Event::Kind::Gulped);
    return pen != nullptr && !pen->isStale && !hasActedInThisWave(state, charm) ? pen : nullptr;
}

void showLargePen(State& state, const Event& event, Events& events) {
    const Pen* pen = penOf(state, event, Event::Kind::PenShut);
    if (pen != nullptr && pen->cells.size() * 2 > state.roundup->rules.mostPenCells)
        announceCharm(state, barnCharm, event.cell, events);
}

void serveLeftovers(State& state, const Event& event, Events& events) {
    constexpr int ratsPerPlank = 3;
    const int before = state.night->feastBefore;
    if (bonusPenOf(state, event, leftoversCharm) == nullptr || event.count != 1 ||
        before < ratsPerPlank)
        return;
    givePlanks(state, before / ratsPerPlank);
    const auto points = static_cast<int>(
        std::min<std::int64_t>(limits::counter / 2, state.roundup->rules.pointsForPen(before) / 3));
    announceCharm(state, leftoversCharm, event.cell, events, earn(state, points));
}

void singToPens(State& state, Events& events) {
    for (const Pen& pen : std::as_const(state.roundup->pens))
        if (state.ticks == pen.shutAt + ticksPerSecond && ratsIn(state, pen) > 0)
            announceCharm(state, lullabyCharm, pen.cells[pen.cells.size() / 2], events);
    for (const Rat& rat : std::as_const(state.rats))
        if (const Pen* pen = penAt(*state.roundup, rat.cell);
            pen != nullptr && canHold(state, *pen, rat)) {
            dropCheese(state, rat);
            stopRat(state, rat, 2);
        }
}

void showLongReach(State& state, const Event& event, Events& events) {
    if (event.kind == Event::Kind::Gulped && axisDistance(event.cell, state.cat.cell) > 1 &&
        !hasActedLately(state, tongueCharm))
        announceCharm(state, tongueCharm, event.cell, events);
}

void freezeLooseRats(State& state, const Event& event, Events& events) {
    constexpr int frozenTicks = 250;
    // Once a wave, or a rat that is penned again and again would hold all others still.
    if (event.kind != Event::Kind::PenShut || hasActedInThisWave(state, thunderCharm))
        return;
    std::optional<Cell> first;
    for (const Rat& rat : std::as_const(state.rats))
        if (isLoose(state, rat)) {
            stopRat(state, rat, frozenTicks);
            first = first.value_or(rat.cell);
        }
    if (first)
        announceCharm(state, thunderCharm, *first, events);
}

void payForTightPen(State& state, const Event& event, Events& events) {
    constexpr int mostCellsPerRat = 3;
    constexpr int planks = 4;
    const Pen* pen = bonusPenOf(state, event, squeezeCharm);
    if (pen == nullptr || ratsIn(state, *pen) > 0 || event.count < mostCellsPerRat ||
        pen->cells.size() > qsizetype{event.count} * mostCellsPerRat)
        return;
    givePlanks(state, planks);
    const auto points = static_cast<int>(std::min<std::int64_t>(
        limits::counter / 2, state.roundup->rules.pointsForPen(event.count) / 2));
    announceCharm(state, squeezeCharm, event.cell, events, earn(state, points));
}

constexpr int greatFeast = 8; // rats

void churnCheese(State& state, const Event& event, Events& events) {
    constexpr int mostOnBoard = 2;
    if (event.kind == Event::Kind::Gulped && event.count == greatFeast &&
        heldIn(state, dairyCharm).uses < mostOnBoard && addWedge(state))
        announceCharm(state, dairyCharm, state.roundup->plates.first(), events);
}

void growCatnip(State& state, const Event& event, Events& events) {
    constexpr int mostPlants = 2;
    QList<Cell>& catnip = state.roundup->catnip;
    if (event.kind != Event::Kind::Gulped || event.count != greatFeast ||
        catnip.size() >= mostPlants || catnip.contains(event.cell))
        return;
    catnip.append(event.cell);
    announceCharm(state, catnipCharm, event.cell, events);
}

} // namespace

const Charm kennelCharm{
    .name = "kennel",
    .title = QT_TRANSLATE_NOOP("Text", "Kennel"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "A chaser that is in a pen sleeps until well after the pen has fallen."),
    .tick = holdChasers};

const Charm barnCharm{
    .name = "barn",
    .title = QT_TRANSLATE_NOOP("Text", "Barn Door"),
    .about = QT_TRANSLATE_NOOP("Text", "A pen can be twice as large, so a whole room will do."),
    .adjust = [](RoundupRules& rules) { rules.mostPenCells *= 2; },
    .react = showLargePen};

const Charm leftoversCharm{
    .name = "leftovers",
    .title = QT_TRANSLATE_NOOP("Text", "Leftovers"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Each feast begins with a third of the last one's points and planks."),
    .react = serveLeftovers};

const Charm lullabyCharm{
    .name = "lullaby",
    .title = QT_TRANSLATE_NOOP("Text", "Lullaby"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Penned rats fall asleep: none of them gnaws, and their pen lasts twice as long."),
    // Not for ever, or a chaser beside the last pen could hold up the board for good.
    .adjust = [](RoundupRules& rules) { rules.penTicks *= 2; },
    .tick = singToPens};

const Charm tongueCharm{
    .name = "tongue",
    .title = QT_TRANSLATE_NOOP("Text", "Long Tongue"),
    .about = QT_TRANSLATE_NOOP("Text", "One step into a pen, and you can reach every rat in it."),
    .adjust = [](RoundupRules& rules) { rules.gulpReach = limits::roundupSide; },
    .react = showLongReach};

const Charm thunderCharm{
    .name = "thunder",
    .title = QT_TRANSLATE_NOOP("Text", "Thunderclap"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Once a wave, a pen that shuts freezes the rats that it has missed."),
    .react = freezeLooseRats};

const Charm squeezeCharm{
    .name = "squeeze",
    .title = QT_TRANSLATE_NOOP("Text", "Tight Squeeze"),
    .about = QT_TRANSLATE_NOOP(
        "Text",
        "A pen with at most three cells to a rat pays half as much again, and four planks."),
    .react = payForTightPen};

const Charm dairyCharm{
    .name = "dairy",
    .title = QT_TRANSLATE_NOOP("Text", "Dairy"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Twice a board, a feast of eight puts a lost wedge back on its plate."),
    .react = churnCheese};

const Charm catnipCharm{
    .name = "catnip",
    .title = QT_TRANSLATE_NOOP("Text", "Catnip Seeds"),
    .about = QT_TRANSLATE_NOOP("Text", "Catnip grows where you feast on eight rats."),
    .react = growCatnip};

} // namespace gridchase
