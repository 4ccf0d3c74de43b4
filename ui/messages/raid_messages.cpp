#include "ui/messages/raid_messages.h"

#include "core/campaign/progression.h"
#include "core/raid/cheese.h"
#include "core/raid/raid_rules.h"
#include "core/raid/stars.h"
#include "core/raid/waves.h"

#include <map>

namespace gridchase {

namespace {

Figure starFor(const State& state, Feat feat) {
    return starFigure(hasAchieved(state, feat));
}

Message::Row rowFor(const State& state, Feat feat) {
    const Raid& raid = state.raid;
    const auto share = [](int part, int whole) {
        return QStringLiteral("%1 / %2").arg(part).arg(whole);
    };
    switch (feat) {
    case Feat::KeptCheese:
        return {starFor(state, feat), Text::tr("Keep all the cheese"),
                share(cheeseLeft(state), raid.cheeseAtStart())};
    case Feat::BigPen:
        return {starFor(state, feat), Text::tr("Feast on a big pen"),
                share(raid.biggestPen, raid.penGoal)};
    case Feat::WoreBell: break;
    }
    return {starFor(state, feat), Text::tr("Win with the bell on"), {}};
}

QList<Figure> finaleParade() {
    return QList<Figure>{iconOf(Figure::Kind::Cheese), {Figure::Kind::Cat}, {Figure::Kind::King}} +
           scaredChasers({1, 0});
}

} // namespace

Message tallyBanner(const State& state) {
    Message banner{Text::tr("Level %1 complete").arg(state.options.level), {}, Message::Tone::Good};
    for (const Feat feat : feats) {
        banner.parade.append(starFor(state, feat));
        banner.rows.append(rowFor(state, feat));
    }
    const auto gain = [](int points) { return u'+' + QString::number(points); };
    banner.rows += {{{Figure::Kind::Rat}, Text::tr("Catches"), gain(state.raid.points)},
                    {iconOf(Figure::Kind::Cheese), Text::tr("Cheese left"),
                     gain(cheeseLeft(state) * pointsPerWedge)},
                    {iconOf(Figure::Kind::Cat), Text::tr("Score"), QString::number(state.score)}};
    if (state.mode().isDaily)
        banner.text = Text::tr("You held out!");
    if (isFinale(state)) {
        banner.text = Text::tr("The Rat King is overthrown!");
        banner.detail = Text::tr("From the kitchen to the rooftops, the cheese is safe. The end.\n"
                                 "Go on, and every board from here is a new one.");
        banner.parade = finaleParade();
    }
    return banner;
}

QList<Tag> raidTags(const State& state) {
    QList<Tag> tags;
    if (!state.mode().hasRaids || !state.isInPlay())
        return tags;
    std::map<int, int> counts; // by hole
    const Wave* coming = comingWave(state);
    for (const Band& band : coming != nullptr ? *coming : Wave())
        counts[band.hole] += band.count;
    for (const auto& [hole, count] : counts)
        tags.append({state.raid.holes[hole - 1], u'×' + QString::number(count)});
    return tags;
}

} // namespace gridchase
