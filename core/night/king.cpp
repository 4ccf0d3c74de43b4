#include "core/night/boss.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"

namespace gridchase {
namespace {

constexpr std::array kingStages{
    QT_TRANSLATE_NOOP("Text", "Pen the King, and bite him."),
    QT_TRANSLATE_NOOP("Text",
                      "The King smashes any fence that he reaches. Shut both ends before he does."),
    QT_TRANSLATE_NOOP("Text", "Only a tight pen holds the King now: twenty cells at most.")};

bool isRoyal(Piece kind) {
    return kindOf(kind).isRoyal;
}

// On the board he is a rat like the others, so that pens, cheese and charms all know him. He
// follows a wave out of its hole, and once the waves are over he comes alone.
void tickKing(State& state, Boss& king, Events& events) {
    constexpr int behindCourtTicks = 30;
    RoundupState& roundup = *state.roundup;
    if (std::ranges::any_of(state.rats, isRoyal, &Rat::kind) ||
        std::ranges::any_of(roundup.queue, isRoyal, &QueuedRat::kind))
        return;
    const bool hasJustEntered = king.hits == 0 && state.ticks == king.until + 1;
    if (hasJustEntered) {
        addRat(state, Piece::King, king.cell);
    } else if (!roundup.queue.isEmpty()) {
        const QueuedRat last = roundup.queue.last();
        roundup.queue.append({last.hole, Piece::King, last.leavesAt + behindCourtTicks});
    } else if (wavesAreOver(state)) {
        tidyCheese(state, QList(roundup.cheese), events);
        roundup.queue.append(
            {state.random.pick(roundup.holes), Piece::King, state.ticks + ticksPerSecond});
    }
}

void biteKing(State& state, Boss& king, const Event& event, Events& events) {
    if (event.kind == Event::Kind::Gulped && isRoyal(event.rat))
        hitBoss(state, king, event.cell, ticksPerSecond, events);
}

void adjustForKing(RoundupRules& rules, int stage) {
    constexpr int tightPenCells = 20;
    rules.kingPoints = 0; // each hit pays
    if (stage >= 1)
        rules.kingBite = Bite{};
    if (stage >= 2)
        rules.mostKingPenCells = tightPenCells;
}

} // namespace

const BossKind kingBoss{.name = "king",
                        .title = QT_TRANSLATE_NOOP("Text", "The Rat King"),
                        .hits = 6,
                        .stages = kingStages,
                        .tick = tickKing,
                        .react = biteKing,
                        .adjust = adjustForKing};

} // namespace gridchase
