#include "core/rules/rats.h"
#include "ui/messages/mode_view.h"

namespace gridchase {
namespace {

Readings arcadeReadings(const State& state) {
    Readings own;
    if (state.mode().hasRats)
        own.append({Text::tr("Rats"), QString::number(state.rats.size()), Figure::Kind::Rat});
    if (state.mode().hasFish)
        own.append({Text::tr("Fish"), QString::number(state.fish.size()), Figure::Kind::Fish});
    if (state.mode().hasFences)
        own.append(planksReading(state));
    Readings all = timedReadings(state, own);
    if (state.streakLength() > 1)
        all[1].label += QStringLiteral(" ×%1").arg(state.streakLength());
    return all;
}

Message arcadePrompt(const Play& play, const BackgroundSolver& /*solver*/, const Keymap& keys) {
    const State& state = play.state();
    if (const auto stopped = promptWhileStopped(play, keys);
        stopped || state.status != Status::Ready)
        return {stopped.value_or(QString())};
    QString text = goalOf(state) + u' ' + startPrompt(keys);
    if (state.mode().hasFences)
        text += u'\n' + fencePrompt(keys);
    return {text};
}

QList<Lesson> arcadeLessons(const State& state, const Events& events, const Keymap& keys) {
    constexpr int dangerRange = 6;
    QList<Lesson> lessons;
    if (std::ranges::count(events, Event::Kind::RatBounced, &Event::kind) > 0)
        lessons.append({"mouth", Text::tr("Only your mouth eats: face a rat, or run into it.")});
    if (std::ranges::count(events, Event::Kind::FenceBuilt, &Event::kind) > 0)
        lessons.append(
            {"planks",
             Text::tr(
                 "A fence soon crumbles and returns its planks. Pen a rat in for extra points.")});
    const bool inDanger = std::ranges::any_of(state.chasers, [&](const Chaser& chaser) {
        return axisDistance(chaser.cell, state.cat.cell) <= dangerRange;
    });
    if (inDanger && state.mode().hasFences && !keys.usesPad())
        lessons.append({.name = "fence",
                        .text = Text::tr("A chaser is near! Drag the mouse across its way to build "
                                         "a fence, or press %1 to drop one behind you.")
                                    .arg(keys.label(Action::Use)),
                        .isUrgent = true});
    else if (inDanger)
        lessons.append(
            {"outrun", Text::tr("You are faster than it is: hold a key down and keep moving.")});
    if (std::ranges::any_of(state.rats, [&](const Rat& rat) { return isAlarmed(state, rat); }))
        lessons.append(
            {"wary", Text::tr("Wary rats flee when you come near. Drive them into a corner.")});
    if (state.streak.length > 1)
        lessons.append({"streak", Text::tr("Quick catches in a row multiply your points.")});
    return lessons;
}

} // namespace

const ModeView arcadeView{arcadeReadings, timedResult, arcadePrompt, newcomerTags, arcadeLessons};

} // namespace gridchase
