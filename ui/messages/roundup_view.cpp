#include "core/formats/bundled_maps.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"
#include "ui/messages/mode_view.h"

#include <map>

namespace gridchase {
namespace {

Readings roundupReadings(const State& state) {
    const RoundupState& roundup = *state.roundup;
    const auto share = [](auto part, auto whole) {
        return Text::tr("%1 of %2").arg(part).arg(whole);
    };
    const auto carried = cheeseLeft(state) - roundup.cheese.size();
    Readings own{
        planksReading(state),
        {.label = carried > 0 ? Text::tr("%1 carried off").arg(carried) : Text::tr("Cheese"),
         .value = QString::number(cheeseLeft(state)),
         .icon = Figure::Kind::Cheese,
         .isUrgent = carried > 0 || cheeseLeft(state) <= roundup.cheeseAtStart() / 4,
         .otherLabel = Text::tr("%1 carried off").arg(wedgesInCheese)},
        {Text::tr("Rats in one pen"), share(roundup.biggestPen, roundup.penGoal)}};
    if (!state.deadline)
        own.append(
            {Text::tr("Wave"), share(std::max(1, roundup.wavesBegun), roundup.waves.size())});
    Readings all = timedReadings(state, own);
    (state.mode().isDaily ? all.first().value : all.first().label) = Text::tr(titleOf(state.world));
    return all;
}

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
        return {starFor(state, star), Text::tr("Eat enough rats in one pen"),
                share(roundup.biggestPen, roundup.penGoal)};
    case Star::WoreBell: break;
    }
    return {starFor(state, star), Text::tr("Pick up the bell, and win"), {}};
}

Message roundupResult(const State& state) {
    if (state.status == Status::Over && cheeseLeft(state) == 0)
        return {
            .text = Text::tr("The cheese is gone!"),
            .detail = Text::tr("The rats carried the last wedge home in wave %1.")
                          .arg(state.roundup->wavesBegun) +
                      u'\n' + Text::tr("Score: %1").arg(state.score),
            .tone = Message::Tone::Bad,
            .parade = {{Figure::Kind::Plate}, {Figure::Kind::Rat}, {Figure::Kind::Hole, {}, 1}}};
    if (state.status != Status::Won)
        return timedResult(state);
    Message banner{state.mode().isDaily ? Text::tr("You held out!")
                                        : Text::tr("Level %1 complete").arg(state.options.level),
                   {},
                   Message::Tone::Good};
    for (const Star star : allStars) {
        banner.parade.append(starFor(state, star));
        banner.rows.append(rowFor(state, star));
    }
    const auto gain = [](int points) { return u'+' + QString::number(points); };
    banner.rows += {{{Figure::Kind::Rat}, Text::tr("Catches"), gain(state.roundup->points)},
                    {iconOf(Figure::Kind::Cheese), Text::tr("Cheese left"),
                     gain(cheeseLeft(state) * state.roundup->rules.pointsPerWedge)},
                    {iconOf(Figure::Kind::Cat), Text::tr("Score"), QString::number(state.score)}};
    return banner;
}

Message roundupPrompt(const Play& play, const BackgroundSolver& /*solver*/, const Keymap& keys) {
    const State& state = play.state();
    if (const std::optional<QString> stopped = promptWhileStopped(play, keys))
        return {*stopped};
    // A level's idea stays in view until it has been tried.
    if (state.status != Status::Ready)
        return {state.roundup->biggestPen == 0 ? goalOf(state) : QString()};
    const QString title = wordsFor(state.options).title;
    const QString goal =
        title.isEmpty() ? goalOf(state) : Text::tr("%1: %2").arg(title, goalOf(state));
    return {goal + u'\n' + startPrompt(keys) + u' ' +
            (keys.usesPad() ? fencePrompt(keys) : Text::tr("Or run with the right mouse button."))};
}

QList<Tag> roundupTags(const State& state) {
    std::map<int, std::map<Piece, int>> counts; // by hole and kind
    const Wave* coming = comingWave(state);
    for (const RatGroup& group : coming != nullptr ? *coming : Wave())
        counts[group.hole][group.kind] += group.count;
    QList<Tag> tags;
    for (const auto& [hole, kinds] : counts) {
        Tag& tag = tags.emplace_back(Tag{state.roundup->holes[hole - 1]});
        for (const auto& [kind, count] : kinds) {
            tag.figures.append(iconOf(figureKindOf(kind)));
            tag.text = QStringLiteral("%1 ×%2").arg(tag.text).arg(count).trimmed();
        }
    }
    // The chasers rest until the first wave, which leaves time to read.
    if (state.ticks < state.roundup->rules.firstWaveTicks)
        tags += newcomerTags(state, introductionOf);
    return tags;
}

QList<Lesson> roundupLessons(const State& /*state*/, const Events& events, const Keymap& keys) {
    QList<Lesson> lessons;
    const auto after = [&](Event::Kind kind, const char* name, const char* text) {
        if (std::ranges::count(events, kind, &Event::kind) > 0)
            lessons.append({name, Text::tr(text), kind == Event::Kind::PenShut});
    };
    using enum Event::Kind;
    after(PenShut, "feast",
          QT_TRANSLATE_NOOP("Text", "Penned! Hop over your fence and feast, before it falls."));
    after(RatEaten, "swallow",
          QT_TRANSLATE_NOOP("Text", "A loose rat fills your mouth for a moment. Rats in a pen go "
                                    "down at once, and pay far more."));
    after(CheeseLost, "thief",
          QT_TRANSLATE_NOOP("Text", "That wedge is lost. Catch a thief before it gets home!"));
    after(CatnipEaten, "catnip",
          QT_TRANSLATE_NOOP("Text", "Catnip! Bowl the chasers over, and eat as fast as you like."));
    after(BellTaken, "bell",
          QT_TRANSLATE_NOOP("Text",
                            "The bell doubles your points, but the chasers hear it and hurry."));
    if (std::ranges::count(events, CheeseReturned, &Event::kind) > 0 && !keys.usesPad())
        lessons.append({"keys", Text::tr("Without the mouse: %1 drops a fence behind you, and %2 "
                                         "and %3 place the ends of a line.")
                                    .arg(keys.label(Action::Use), keys.label(Action::Point1),
                                         keys.label(Action::Point2))});
    return lessons;
}

} // namespace

const ModeView roundupView{.readings = roundupReadings,
                           .result = roundupResult,
                           .prompt = roundupPrompt,
                           .tags = roundupTags,
                           .lessons = roundupLessons,
                           .hasOneHandedPlay = true};

} // namespace gridchase
