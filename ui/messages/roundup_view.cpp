#include "ui/messages/roundup_view.h"

#include "core/packs/progression.h"
#include "core/roundup/cheese.h"
#include "core/roundup/feeding.h"
#include "core/roundup/tick.h"
#include "core/roundup/waves.h"

#include <map>

namespace gridchase {

namespace {

Figure starFor(const State& state, Star star) {
    return starFigure(roundupStars(state).test(indexOf(star)));
}

Message::Row rowFor(const State& state, Star star) {
    const RoundupState& roundup = *state.roundup;
    const auto share = [](int part, int whole) {
        return QStringLiteral("%1 / %2").arg(part).arg(whole);
    };
    switch (star) {
    case Star::KeptCheese:
        return {starFor(state, star), Text::tr("Keep all the cheese"),
                share(cheeseLeft(state), roundup.cheeseAtStart())};
    case Star::BigPen:
        return {starFor(state, star), Text::tr("Feast on a big pen"),
                share(roundup.biggestPen, roundup.penGoal)};
    case Star::WoreBell: break;
    }
    return {starFor(state, star), Text::tr("Win with the bell on"), {}};
}

QList<Figure> finaleParade() {
    return QList<Figure>{iconOf(Figure::Kind::Cheese), {Figure::Kind::Cat}, {Figure::Kind::King}} +
           scaredChasers({1, 0});
}

} // namespace

Message tallyBanner(const State& state) {
    Message banner{Text::tr("Level %1 complete").arg(state.options.level), {}, Message::Tone::Good};
    for (const Star star : allStars) {
        banner.parade.append(starFor(state, star));
        banner.rows.append(rowFor(state, star));
    }
    const auto gain = [](int points) { return u'+' + QString::number(points); };
    banner.rows += {{{Figure::Kind::Rat}, Text::tr("Catches"), gain(state.roundup->points)},
                    {iconOf(Figure::Kind::Cheese), Text::tr("Cheese left"),
                     gain(cheeseLeft(state) * state.roundup->rules.pointsPerWedge)},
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
    if (!state.mode().stars || !state.isInPlay())
        return tags;
    std::map<int, int> counts; // by hole
    const Wave* coming = comingWave(state);
    for (const RatGroup& group : coming != nullptr ? *coming : Wave())
        counts[group.hole] += group.count;
    for (const auto& [hole, count] : counts)
        tags.append({state.roundup->holes[hole - 1], u'×' + QString::number(count)});
    return tags;
}

} // namespace gridchase
