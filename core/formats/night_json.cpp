#include "core/formats/saved_json.h"
#include "core/formats/value_json.h"
#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/feast_sites.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/rules/level.h"

#include <QJsonArray>

namespace gridchase {
namespace {

QJsonArray cellsJson(const QList<Cell>& cells) {
    QJsonArray list;
    for (const Cell cell : cells)
        list.append(toJson(cell));
    return list;
}

Cell readCellOn(const Grid& grid, const Json& json) {
    Cell cell;
    read(json, cell);
    requireOnBoard(grid, cell);
    return cell;
}

QList<Cell> readCellsOn(const Grid& grid, const Json& json, int most) {
    QList<Cell> cells;
    for (const Json& item : json.list(0, most))
        cells.append(readCellOn(grid, item));
    return cells;
}

int readTick(const Json& json) {
    return json.number(0, 2 * limits::counter);
}

QJsonObject bossJson(const Boss& boss) {
    return {{"cell", toJson(boss.cell)},
            {"from", toJson(boss.from)},
            {"energy", boss.energy},
            {"phase", bossPhaseNames[static_cast<std::size_t>(boss.phase)]},
            {"until", boss.until},
            {"hits", boss.hits},
            {"facing", toJson(boss.facing)},
            {"tail", cellsJson(boss.tail)},
            {"homeward", boss.isHomeward}};
}

Boss readBoss(const Grid& grid, const Json& json, const BossKind& kind) {
    constexpr int longestTail = 100;
    Boss boss;
    boss.kind = &kind;
    boss.cell = readCellOn(grid, json["cell"]);
    boss.from = readCellOn(grid, json["from"]);
    boss.energy = json["energy"].number(0, stepEnergy);
    boss.phase = json["phase"].oneOf<Boss::Phase>(bossPhaseNames);
    boss.until = readTick(json["until"]);
    boss.hits = json["hits"].number(0, kind.hits - (boss.phase == Boss::Phase::Beaten ? 0 : 1));
    read(json["facing"], boss.facing);
    boss.tail = readCellsOn(grid, json["tail"], longestTail);
    boss.isHomeward = json["homeward"].flag();
    return boss;
}

NightRun readRun(const Json& json) {
    NightRun run{.plankRewards = json["plankRewards"].number(0, limits::level),
                 .bestPen = json["bestPen"].number(0, limits::rats),
                 .bestPenBoard = json["bestPenBoard"].number(0, limits::level),
                 .ratsEaten = json["ratsEaten"].number(0, limits::counter),
                 .earlierTicks = json["earlierTicks"].number(0, limits::counter)};
    for (const Json& item : json["charms"].list(0, std::ssize(charms()))) {
        const Charm* charm = parseCharm(item["name"].text(longestName));
        if (std::ranges::count(run.charms, charm, &HeldCharm::charm) > 0)
            item.fail();
        run.charms.append({charm, item["uses"].number(0, limits::counter),
                           readTick(item["lastTick"]),
                           item["lastWave"].number(0, limits::ratGroups)});
    }
    return run;
}

} // namespace

QJsonObject nightToJson(const State& state) {
    const NightState& night = *state.night;
    QJsonArray held;
    for (const HeldCharm& each : night.run.charms)
        held.append(QJsonObject{{"name", each.charm->name},
                                {"uses", each.uses},
                                {"lastTick", each.lastTick},
                                {"lastWave", each.lastWave}});
    QJsonArray sites;
    for (const QList<Cell>& site : night.feastSites)
        sites.append(cellsJson(site));
    QJsonObject json{{"charms", held},
                     {"plankRewards", night.run.plankRewards},
                     {"bestPen", night.run.bestPen},
                     {"bestPenBoard", night.run.bestPenBoard},
                     {"ratsEaten", night.run.ratsEaten},
                     {"earlierTicks", night.run.earlierTicks},
                     {"choice", night.choice},
                     {"hasPicked", night.hasPicked},
                     {"feastSites", sites},
                     {"feastSize", night.feastSize},
                     {"feastBefore", night.feastBefore},
                     {"post", toJson(night.post)},
                     {"decoy", toJson(night.decoy)},
                     {"plateBusyUntil", state.roundup->plateBusyUntil},
                     {"freeBumps", state.roundup->freeBumps}};
    if (night.boss)
        json.insert("boss", bossJson(*night.boss));
    return json;
}

void readNight(const Json& json, State& state) {
    if (json.isMissing() == state.mode().isNightWatch())
        json.fail();
    if (json.isMissing())
        return;

    NightState& night = state.night.emplace(NightState{.run = readRun(json)});
    night.choice = json["choice"].number(0, static_cast<int>(boardsFor(state.options).size()) - 1);
    night.hasPicked = json["hasPicked"].flag();
    if (const BossKind* kind = boardPlanOf(state).boss)
        night.boss = readBoss(state.grid, json["boss"], *kind);
    RoundupState& roundup = *state.roundup;
    roundup.rules = nightRules(state.options, night);
    for (const Json& site : json["feastSites"].list(0, mostFeastSites))
        night.feastSites.append(readCellsOn(state.grid, site, roundup.rules.mostPenCells));
    for (const Cell cell : roundup.holes + roundup.plates)
        requireOnBoard(state.grid, cell);
    roundup.avoided = cellsToAvoid(state);
    night.feastSize = json["feastSize"].number(0, limits::rats);
    night.feastBefore = json["feastBefore"].number(0, limits::rats);
    if (!json["post"].isNull())
        night.post = readCellOn(state.grid, json["post"]);
    if (!json["decoy"].isNull())
        night.decoy = readCellOn(state.grid, json["decoy"]);
    roundup.plateBusyUntil = readTick(json["plateBusyUntil"]);
    roundup.freeBumps = json["freeBumps"].number(0, limits::chasers);
}

} // namespace gridchase
