#include "core/formats/bundled_maps.h"
#include "core/rules/fences.h"
#include "ui/messages/mode_view.h"

namespace gridchase {
namespace {

Readings puzzleReadings(const State& state) {
    Readings all{levelReading(state),
                 {.label = Text::tr("Moves"),
                  .value = QString::number(state.moves),
                  .isUrgent = state.par && state.moves > state.par}};
    if (const QString title = wordsFor(state.options).title; !title.isEmpty())
        all.first().value = excerpt(title, StatusReading::longestTitle);
    if (state.par || (state.mode().hasChasers && state.hasGoal()))
        all.append(
            {Text::tr("Par"), state.par ? QString::number(*state.par) : QStringLiteral("?")});
    if (state.mode().isChasePuzzle() && state.options.goal == Goal::Fish)
        all.append({Text::tr("Fish"), QString::number(state.fish.size()), Figure::Kind::Fish});
    if (hasPlanks(state))
        all.append(planksReading(state));
    return all;
}

Message puzzleResult(const State& state) {
    if (state.status != Status::Won)
        return {caughtText(state), {}, Message::Tone::Bad};
    const QString moves =
        state.par ? Text::tr("Moves: %1 · Fewest possible: %2").arg(state.moves).arg(*state.par)
                  : Text::tr("Moves: %1").arg(state.moves);
    return {state.moves == state.par ? Text::tr("Perfect!") : Text::tr("Solved"), moves,
            Message::Tone::Good};
}

QString puzzleGoal(const State& state) {
    if (!state.mode().isChasePuzzle())
        return Text::tr(state.mode().tagline);
    if (state.fish.isEmpty())
        return Text::tr("Reach the exit without being caught.");
    return state.exit ? Text::tr("Eat every fish, and then reach the exit.")
                      : Text::tr("Eat every fish.");
}

QString puzzleKeys(const State& state, bool offersClue, const Keymap& keys) {
    QStringList parts{keys.usesPad() ? Text::tr("Left stick: move") : Text::tr("Move or click")};
    if (state.mode().hasChasers)
        parts << Text::tr("%1: wait").arg(keys.label(Action::Use));
    if (hasPlanks(state) && planksLeft(state) > 0)
        parts << (keys.usesPad() ? Text::tr("Right stick: plank")
                                 : Text::tr("Shift+move or right click: plank"));
    parts << Text::tr("%1: undo").arg(keys.label(Action::Undo));
    if (offersHints(state))
        parts << (offersClue ? Text::tr("%1: a free clue") : Text::tr("%1: hint"))
                     .arg(keys.label(Action::Hint));
    return parts.join(QStringLiteral(" · "));
}

Message puzzlePrompt(const Play& play, const BackgroundSolver& solver, const Keymap& keys) {
    const State& state = play.state();
    const std::optional<Advice>& advice = solver.advice();
    if (solver.isAwaited())
        return {Text::tr("Searching… %1 cancels.").arg(keys.label(Action::Leave))};
    if (state.status == Status::Won)
        return {Text::tr("%1: go on · %2: same board again")
                    .arg(keys.label(Action::Confirm), keys.label(Action::Retry))};
    if (advice && advice->movesToUndo && state.options.allowsHints() && solver.showsVerdict())
        return {
            advice->movesToUndo == 1
                ? Text::tr("This can no longer be won: undo 1 move.")
                : Text::tr("This can no longer be won: undo %1 moves.").arg(*advice->movesToUndo),
            {},
            Message::Tone::Bad};
    if (advice && advice->plan.verdict == Plan::Verdict::Unsolvable && !advice->movesToUndo &&
        state.isInPlay())
        return {Text::tr("This map cannot be won."), {}, Message::Tone::Bad};
    if (!state.isInPlay())
        return {Text::tr("%1: undo · %2: watch again")
                    .arg(keys.label(Action::Undo), keys.label(Action::Replay))};
    if (state.mode().hasChasers && !state.hasGoal())
        return {Text::tr("This map has no exit: stay free for as long as you can. %1 waits a turn.")
                    .arg(keys.label(Action::Use))};
    QString help = puzzleKeys(state, !solver.showsVerdict(), keys);
    if (solver.withholdsClues() && solver.showsVerdict() && state.moves > 0 && advice &&
        !advice->plan.moves.isEmpty())
        help = Text::tr("This can still be won.") + QStringLiteral(" · ") + help;
    constexpr int movesToRead = 4;
    if (const QString idea = wordsFor(state.options).about; !idea.isEmpty() && solver.showsIdea())
        return {idea + u'\n' + help};
    return {state.moves < movesToRead ? puzzleGoal(state) + u'\n' + help : help};
}

} // namespace

const ModeView puzzleView{puzzleReadings, puzzleResult, puzzlePrompt, newcomerTags};

} // namespace gridchase
