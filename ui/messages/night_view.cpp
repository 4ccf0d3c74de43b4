#include "core/night/boss.h"
#include "core/night/run.h"
#include "core/night/waves.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"
#include "core/rules/level.h"
#include "ui/art/night_figures.h"
#include "ui/messages/mode_view.h"
#include "ui/messages/night_words.h"

namespace gridchase {
namespace {

Readings nightReadings(const State& state) {
    Readings all = roundupView.readings(state);
    // The size of a pen earns no star here.
    all.removeIf(
        [](const StatusReading& each) { return each.label == Text::tr("Rats in one pen"); });
    for (StatusReading& reading : all)
        reading.cat = state.options.cat;
    all.first() = {Text::tr(boardPlanOf(state).twist->title),
                   Text::tr("Board %1 of %2").arg(state.options.level).arg(state.mode().lastLevel)};
    return all;
}

Message nightTally(const State& state) {
    const auto gain = [](int points) { return u'+' + QString::number(points); };
    const std::optional<Boss>& boss = state.night->boss;
    Message banner{boss ? Text::tr("%1 is beaten!").arg(Text::tr(boss->kind->title))
                        : Text::tr("Board %1 cleared").arg(state.options.level),
                   {},
                   Message::Tone::Good};
    banner.rows = {{{Figure::Kind::Rat}, Text::tr("Catches"), gain(state.roundup->points)},
                   {iconOf(Figure::Kind::Cheese), Text::tr("Cheese left"),
                    QString::number(cheeseLeft(state))}};
    if (const Reward reward = boardPlanOf(state).reward; reward != Reward::None) {
        const Fact fact = factOf(reward);
        const int points = rewardPoints(state);
        banner.detail = fact.text;
        banner.parade = {fact.icon};
        banner.rows.append({fact.icon, fact.title, points > 0 ? gain(points) : QString()});
    }
    banner.rows.append(
        {catFigure(state.options.cat), Text::tr("Score"), QString::number(state.score)});
    return banner;
}

Message nightResult(const State& state) {
    if (state.status == Status::Won)
        return nightTally(state);
    const Fact cause = causeOfLoss(state);
    if (state.status == Status::Caught)
        return {cause.title, Text::tr("Lives left: %1").arg(state.lives), Message::Tone::Bad};
    return {.text = cause.title,
            .detail = (cause.text + u'\n' + Text::tr("Score: %1").arg(state.score)).trimmed(),
            .tone = Message::Tone::Bad,
            .parade = {cause.icon}};
}

// None once it is beaten.
std::optional<QString> bossRule(const State& state) {
    const std::optional<Boss>& boss = state.night->boss;
    if (!boss || boss->phase == Boss::Phase::Beaten)
        return std::nullopt;
    return factOf(*boss->kind, stageOf(*boss)).text;
}

QString promptBeforeBoard(const State& state, const Keymap& keys) {
    const Twist* twist = boardPlanOf(state).twist;
    const QString about =
        twist == &twists().front()
            ? Text::tr("Guard the cheese: fence the rats in, then hop in and eat them.")
            : factOf(*twist).asLine();
    if (const std::optional<QString> rule = bossRule(state))
        return *rule + u'\n' + about + u' ' + startPrompt(keys);
    return about + u'\n' + startPrompt(keys) + u' ' +
           (keys.usesPad() ? fencePrompt(keys) : Text::tr("Or run with the right mouse button."));
}

Message nightPrompt(const Play& play, const BackgroundSolver& /*solver*/, const Keymap& keys) {
    const State& state = play.state();
    const auto withKeys = [&](const QString& text) {
        return Message{text.arg(keys.label(Action::Confirm), keys.label(Action::Replay))};
    };
    if (runHasEnded(state))
        return withKeys(Text::tr("%1: the story of this run · %2: watch again"));
    if (!charmOffers(state).isEmpty())
        return withKeys(keys.usesPad()
                            ? Text::tr("%1: on to the charms · %2: watch again")
                            : Text::tr("%1 or a click: on to the charms · %2: watch again"));
    const std::optional<QString> rule = bossRule(state);
    const bool facesBoss = rule && state.night->boss->phase != Boss::Phase::Away;
    if (const std::optional<QString> stopped = promptWhileStopped(play, keys))
        return {facesBoss && state.status == Status::Ready ? *rule + u'\n' + *stopped : *stopped};
    if (state.status == Status::Ready)
        return {promptBeforeBoard(state, keys)};
    return {facesBoss ? *rule : QString()};
}

QList<Lesson> nightLessons(const State& state, const Events& events, const Keymap& keys) {
    // The line under the board is then for its rule.
    if (state.night->boss)
        return {};
    const auto has = [&](Event::Kind kind) {
        return std::ranges::count(events, kind, &Event::kind) > 0;
    };
    if (has(Event::Kind::PenShut) && has(Event::Kind::CheeseLost))
        return {{"plate",
                 Text::tr("Rats that are penned in with a plate eat a wedge from it. Pen them on "
                          "their way."),
                 true}};
    QList<Lesson> lessons = roundupView.lessons(state, events, keys);
    if (has(Event::Kind::WaveDiverted))
        lessons.append({"diverted",
                        Text::tr("That hole is plugged, so its rats take another. Let them come "
                                 "out before you build."),
                        true});
    if (!state.night->feastSites.isEmpty() && comingWave(state) != nullptr)
        lessons.append(
            {"sites", Text::tr("The rats now avoid the site of your feast, and a pen there pays "
                               "half. The paw prints show their new route.")});
    if (state.roundup->wavesBegun > 1 && callBonus(state) > 0)
        lessons.append({"call", Text::tr("Call the next wave early (%1) for a bonus. It follows "
                                         "this one, so one pen can take both.")
                                    .arg(keys.label(Action::CallWave))});
    return lessons;
}

} // namespace

const ModeView nightView{.readings = nightReadings,
                         .result = nightResult,
                         .prompt = nightPrompt,
                         .tags = [](const State& state) { return roundupView.tags(state); },
                         .lessons = nightLessons,
                         .hasOneHandedPlay = true};

} // namespace gridchase
