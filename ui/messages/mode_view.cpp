#include "ui/messages/mode_view.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"
#include "core/packs/progress.h"
#include "core/rules/fences.h"
#include "core/rules/level.h"

#include <map>

namespace gridchase {

const ModeView& viewOf(const Mode& mode) {
    static const std::map<const Mode*, const ModeView*> table{
        {&roundupMode, &roundupView}, {&dailyMode, &roundupView},  {&nightMode, &nightView},
        {&tonightMode, &nightView},   {&huntMode, &arcadeView},    {&ratsMode, &arcadeView},
        {&ghostMode, &arcadeView},    {&pursuitMode, &puzzleView}, {&wallsMode, &puzzleView}};
    return *table.at(&mode);
}

StatusReading levelReading(const State& state) {
    return {Text::tr(state.mode().title), Text::tr("Level %1").arg(state.options.level)};
}

StatusReading planksReading(const State& state) {
    return {.label = Text::tr("Planks"),
            .value = QString::number(planksLeft(state)),
            .icon = Figure::Kind::Plank,
            .isUrgent = state.mode().isTimed && planksLeft(state) == 0};
}

Readings timedReadings(const State& state, const Readings& own) {
    constexpr int urgentSeconds = 10;
    Readings all{levelReading(state), {Text::tr("Score"), QString::number(state.score)}};
    if (const int lives = state.mode().lives; lives > 1)
        all.append({Text::tr("Lives"),
                    {},
                    Figure::Kind::Cat,
                    state.lives,
                    std::max(0, lives - state.lives)});
    all += own;
    if (state.deadline) {
        const int seconds = (*state.deadline - state.ticks + ticksPerSecond - 1) / ticksPerSecond;
        all.append({.label = Text::tr("Time"),
                    .value = clockText(seconds),
                    .isUrgent = seconds <= urgentSeconds});
    }
    return all;
}

QString clockText(int seconds) {
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

const Strategy* catcherOf(const State& state) {
    const auto catcher = std::ranges::find(state.chasers, state.cat.cell, &Chaser::cell);
    return catcher != state.chasers.end() ? catcher->strategy : nullptr;
}

QString caughtText(const State& state) {
    const Strategy* catcher = catcherOf(state);
    return catcher == nullptr ? Text::tr("Caught!")
                              : Text::tr("Caught by %1!").arg(Text::tr(catcher->character.name));
}

Message timedResult(const State& state) {
    const QString score = Text::tr("Score: %1").arg(state.score);
    if (state.status == Status::Caught)
        return {caughtText(state), Text::tr("Lives left: %1").arg(state.lives), Message::Tone::Bad};
    if (state.status == Status::Won)
        return {runHasEnded(state) ? Text::tr("You have won the game!")
                                   : Text::tr("Level %1 complete").arg(state.options.level),
                score, Message::Tone::Good};
    const Strategy* catcher = catcherOf(state);
    if (catcher == nullptr)
        return {Text::tr("GAME OVER"), Text::tr("Out of time · Score: %1").arg(state.score),
                Message::Tone::Bad};
    return {.text = Text::tr("GAME OVER"),
            .detail = caughtText(state) + u'\n' + score,
            .tone = Message::Tone::Bad,
            .parade = {chaserFigure(catcher, {1, 0}), {Figure::Kind::CaughtCat}}};
}

QString goalOf(const State& state) {
    QString about = wordsFor(state.options).about;
    if (!about.isEmpty())
        return about;
    return Text::tr(state.mode().tagline);
}

QString startPrompt(const Keymap& keys) {
    if (keys.usesPad())
        return Text::tr("Push the left stick to start.");
    const KeyPair& up = keys.keysOf(Action::Up);
    if (std::ranges::count(up, QKeyCombination(Qt::Key_Up)) > 0)
        return Text::tr("Press an arrow key to start.");
    return Text::tr("Press %1, %2, %3 or %4 to start.")
        .arg(keys.label(Action::Up), keys.label(Action::Left), keys.label(Action::Down),
             keys.label(Action::Right));
}

QString fencePrompt(const Keymap& keys) {
    if (keys.usesPad())
        return Text::tr(
            "Aim with the right stick. RT fences off a corridor; hold it to draw a fence.");
    return Text::tr("Drag the mouse to build a fence, or press %1 to drop one behind you.")
        .arg(keys.label(Action::Use));
}

std::optional<QString> promptWhileStopped(const Play& play, const Keymap& keys) {
    const State& state = play.state();
    if (state.status == Status::Over) {
        const bool retries = state.mode().stars != nullptr || !state.options.pack.isEmpty();
        return Text::tr("%1: watch the moment that lost it").arg(keys.label(Action::Replay)) +
               u'\n' +
               (retries ? Text::tr("%1: try this level again · %2: leave")
                        : Text::tr("%1: new game · %2: leave"))
                   .arg(keys.label(Action::Confirm), keys.label(Action::Leave));
    }
    if (runHasEnded(state))
        return Text::tr("%1: new game · %2: same board again · %3: watch again · %4: start page")
            .arg(keys.label(Action::NewBoard), keys.label(Action::Retry),
                 keys.label(Action::Replay), keys.label(Action::Leave));
    if (!state.isInPlay())
        return Text::tr("%1: go on · %2: watch again")
            .arg(keys.label(Action::Confirm), keys.label(Action::Replay));
    if (play.pause() && keys.usesPad())
        return Text::tr("%1: go on · %2: leave")
            .arg(keys.label(Action::Pause), keys.label(Action::Leave));
    if (play.pause())
        return Text::tr("%1 or a move key: go on · %2: single step · %3: scrub back")
            .arg(keys.label(Action::Pause), keys.label(Action::Step), keys.label(Action::Back));
    if (state.status == Status::Ready && state.ticks > 0)
        return startPrompt(keys) + u' ' +
               Text::tr("To see how you were caught, press %1.").arg(keys.label(Action::Replay));
    return std::nullopt;
}

QList<Tag> newcomerTags(const State& state) {
    const auto introduce = [](const Strategy& strategy) {
        return Text::tr("A new chaser! %1").arg(Text::tr(strategy.summary));
    };
    return state.moment() == 0 ? newcomerTags(state, introduce) : QList<Tag>();
}

QList<Tag> newcomerTags(const State& state, QString (*introduce)(const Strategy&)) {
    QList<Tag> tags;
    StrategyList newcomers = newcomersIn(state.options);
    for (const Chaser& chaser : state.chasers)
        if (newcomers.removeAll(chaser.strategy) > 0)
            tags.append(
                {.cell = chaser.cell, .text = introduce(*chaser.strategy), .dodgesPieces = true});
    return tags;
}

} // namespace gridchase
