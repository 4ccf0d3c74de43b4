#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/night/waves.h"
#include "core/protocol/state_fields.h"

namespace gridchase {
namespace {

// In English, whatever the player's language.
template <class Row>
QJsonObject nameAndAbout(const Row& row) {
    return {{"name", row.name}, {"about", row.about}};
}

QJsonObject boardField(const BoardPlan& plan) {
    QJsonObject board{{"place", nameOf(plan.world)},
                      {"twist", nameAndAbout(*plan.twist)},
                      {"reward", nameAndAbout(rowOf(plan.reward))}};
    if (plan.boss != nullptr)
        board.insert("boss", plan.boss->name);
    return board;
}

QJsonObject bossField(const State& state, const Boss& boss) {
    QJsonObject fields{{"name", boss.kind->name},
                       {"phase", bossPhaseNames[static_cast<std::size_t>(boss.phase)]},
                       {"hits_left", boss.kind->hits - boss.hits},
                       {"about", boss.kind->stages[stageOf(boss)]}};
    if (threatensLane(boss))
        fields.insert("lane", listed(laneOf(state.grid, boss), plain));
    if (!boss.tail.isEmpty())
        fields.insert("tail", listed(boss.tail, plain));
    // The King is among the rats.
    return isOnBoard(boss) && boss.kind != &kingBoss ? placed(boss.cell, fields) : fields;
}

} // namespace

Fields withNightFields(const State& state, Fields fields) {
    if (!state.night)
        return fields;
    const NightState& night = *state.night;
    const Fields more{
        {"tier", state.options.tier},
        {"rules", state.options.revision},
        {"board", boardField(boardPlanOf(state))},
        {"charms",
         listed(night.run.charms, [](const HeldCharm& held) { return held.charm->name; })},
        {"feast_sites",
         listed(night.feastSites, [](const QList<Cell>& site) { return listed(site, plain); })},
        {"avoided", listed(state.roundup->avoided, plain)},
        {"best_pen", night.run.bestPen},
    };
    fields.insert(fields.end(), more.begin(), more.end());
    if (const QList<BoardPlan> boards = nextBoards(state); !boards.isEmpty()) {
        fields.push_back({"offers", listed(charmOffers(state), [](const Charm* charm) {
                              return nameAndAbout(*charm);
                          })});
        fields.push_back({"next_boards", listed(boards, boardField)});
    }
    if (const std::optional<int> bonus = callBonus(state))
        fields.push_back({"call_bonus", *bonus});
    if (night.boss)
        fields.push_back({"boss", bossField(state, *night.boss)});
    if (night.post)
        fields.push_back({"post", plain(*night.post)});
    if (night.decoy)
        fields.push_back({"decoy", plain(*night.decoy)});
    return fields;
}

} // namespace gridchase
