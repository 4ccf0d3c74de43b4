#include "tests/benchmarks/night_run.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"
#include "core/rules/level.h"

namespace gridchase::bench {
namespace {

// The best for this bot first. A person would rank some of them otherwise.
const QStringList charmRanking{
    "dairy",       "string",  "gate",    "mousetrap", "pounce",  "rind",  "tongue",
    "appetite",    "thunder", "salvage", "leftovers", "hiss",    "decoy", "barn",
    "springboard", "tar",     "squeeze", "kennel",    "catnip",  "oak",   "lullaby",
    "turnstile",   "ivy",     "whistle", "post",      "ricochet"};
// The hardest first.
const QStringList twistRanking{"swarm", "rot", "patrol", "fronts", "rush"};

int placeIn(const QStringList& ranking, const char* name) {
    const qsizetype place = ranking.indexOf(QLatin1String(name));
    return static_cast<int>(place < 0 ? ranking.size() : place);
}

int meritOf(const BoardPlan& plan, const State& state) {
    const int missingWedges = state.roundup->cheeseAtStart() - cheeseLeft(state);
    const int ease = placeIn(twistRanking, plan.twist->name);
    switch (plan.reward) {
    case Reward::Cheese:
        return ease +
               std::min(missingWedges, wedgesPerReward) * (missingWedges > wedgesPerReward ? 4 : 2);
    case Reward::Life: return ease + 2 * std::max(0, 4 - state.lives);
    case Reward::Planks: return ease + 3;
    default: return ease;
    }
}

BoardReport playBoard(Game& game, RoundupBot::Style style) {
    constexpr int bigPen = 4;
    struct EarlierPen {
        QList<Cell> cells;
        int wave = 0;
    };
    const State start = game.state();
    const Traps traps(start);
    RoundupBot bot(style, traps,
                   std::uint64_t{start.options.seed} * boardsInRun + start.options.level);
    BoardReport report{.twist = boardPlanOf(start).twist};
    QList<EarlierPen> earlier;
    const auto watch = [&](const Events& events) {
        const State& state = game.state();
        const std::optional<Boss>& boss = state.night->boss;
        report.idleTicks += state.rats.isEmpty() && !(boss && isOnBoard(*boss)) ? 1 : 0;
        for (const Event& event : events) {
            report.wedgesLost += event.kind == Event::Kind::CheeseLost ? 1 : 0;
            const Pen* pen =
                event.kind == Event::Kind::Gulped ? penAt(*state.roundup, event.cell) : nullptr;
            if (pen == nullptr)
                continue;
            const auto overlaps = [&](const EarlierPen& other) {
                return other.wave < state.roundup->wavesBegun &&
                       2 * std::ranges::count_if(
                               other.cells, [&](Cell cell) { return pen->cells.contains(cell); }) >=
                           pen->cells.size();
            };
            if (event.count == 1)
                earlier.append({pen->cells, state.roundup->wavesBegun});
            report.pens += event.count == bigPen ? 1 : 0;
            report.reusedPens +=
                event.count == bigPen && std::ranges::any_of(earlier, overlaps) ? 1 : 0;
        }
    };
    const auto [end, livesLost] = playRoundup(game, bot, watch);
    report.points = end.score - start.score;
    report.ticks = end.ticks;
    report.livesLost = livesLost;
    report.charms = end.night->run.charms;
    return report;
}

} // namespace

void chooseAndGoOn(Game& game, const Picking& picking, Random& random) {
    const bool picksWell = picking.way == Picking::Way::Well;
    QList<const Charm*> offers = charmOffers(game.state());
    if (!picking.only.isEmpty())
        offers.removeIf(
            [&](const Charm* charm) { return !picking.only.contains(QLatin1String(charm->name)); });
    if (!offers.isEmpty())
        game.submit(command::Pick{picksWell ? std::ranges::min(offers, {},
                                                               [](const Charm* charm) {
                                                                   return placeIn(charmRanking,
                                                                                  charm->name);
                                                               })
                                            : random.pick(offers)});
    const QList<BoardPlan> boards = nextBoards(game.state());
    const auto best = std::ranges::max_element(
        boards, {}, [&](const BoardPlan& plan) { return meritOf(plan, game.state()); });
    game.submit(input::Continue{picksWell ? static_cast<int>(best - boards.begin())
                                          : random.below(boards.size())});
}

QList<BoardReport> playNight(Game& game, RoundupBot::Style style, const Picking& picking,
                             int lastBoard) {
    Random random{game.state().options.seed};
    QList<BoardReport> boards;
    for (;;) {
        boards.append(playBoard(game, style));
        const State& state = game.state();
        if (state.status != Status::Won || runHasEnded(state) || state.options.level >= lastBoard)
            return boards;
        chooseAndGoOn(game, picking, random);
    }
}

} // namespace gridchase::bench
