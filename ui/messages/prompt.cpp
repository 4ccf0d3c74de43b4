#include "ui/messages/prompt.h"

#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/rules/fences.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

QString startPrompt(const Keymap& keys) {
    const KeyPair& up = keys.keysOf(Action::Up);
    if (std::ranges::count(up, QKeyCombination(Qt::Key_Up)) > 0)
        return Text::tr("Press an arrow key to start.");
    return Text::tr("Press %1, %2, %3 or %4 to start.")
        .arg(keys.label(Action::Up), keys.label(Action::Left), keys.label(Action::Down),
             keys.label(Action::Right));
}

QString goalOf(const State& state) {
    QString about = wordsFor(state.options).about;
    if (!about.isEmpty())
        return about;
    if (state.mode().isChasePuzzle() && !state.fish.isEmpty())
        return state.exit ? Text::tr("Eat every fish, and then reach the exit.")
                          : Text::tr("Eat every fish.");
    return Text::tr(state.mode().tagline);
}

QString timedPrompt(const Play& play, const Keymap& keys) {
    const State& state = play.state();
    if (state.mode().stars && state.status == Status::Over)
        return Text::tr("%1: try this level again · %2: new game · %3: replay · %4: leave")
            .arg(keys.label(Action::Confirm), keys.label(Action::NewBoard),
                 keys.label(Action::Replay), keys.label(Action::Leave));
    if (runHasEnded(state))
        return Text::tr("%1: new game · %2: same board again · %3: replay · %4: start page")
            .arg(keys.label(Action::NewBoard), keys.label(Action::Retry),
                 keys.label(Action::Replay), keys.label(Action::Leave));
    if (!state.isInPlay())
        return Text::tr("%1: go on · %2: replay")
            .arg(keys.label(Action::Confirm), keys.label(Action::Replay));
    if (play.pause())
        return Text::tr("%1 or a move key: go on · %2: single step · %3: scrub back")
            .arg(keys.label(Action::Pause), keys.label(Action::Step), keys.label(Action::Back));
    // A level's idea stays in view until it has been tried.
    if (state.status != Status::Ready)
        return state.mode().stars && state.roundup->biggestPen == 0 ? goalOf(state) : QString();
    if (state.ticks > 0)
        return startPrompt(keys) + u' ' +
               Text::tr("To see how you were caught, press %1.").arg(keys.label(Action::Replay));
    const QString title = state.mode().stars ? wordsFor(state.options).title : QString();
    if (!title.isEmpty())
        return Text::tr("%1: %2").arg(title, goalOf(state)) + u'\n' + startPrompt(keys);
    if (!state.mode().hasFences || state.mode().stars)
        return goalOf(state) + u' ' + startPrompt(keys);
    return goalOf(state) + u' ' + startPrompt(keys) + u'\n' +
           Text::tr("Drag the mouse to build a fence, or press %1 to drop one behind you.")
               .arg(keys.label(Action::Use));
}

QString puzzleKeys(const State& state, const Keymap& keys) {
    QStringList parts{Text::tr("Move or click")};
    if (state.mode().hasChasers)
        parts << Text::tr("%1: wait").arg(keys.label(Action::Use));
    if (hasPlanks(state) && planksLeft(state) > 0)
        parts << Text::tr("Shift+move or right click: plank");
    parts << Text::tr("%1: undo").arg(keys.label(Action::Undo));
    if (offersHints(state))
        parts << Text::tr("%1: hint").arg(keys.label(Action::Hint));
    return parts.join(QStringLiteral(" · "));
}

Message puzzlePrompt(const State& state, const BackgroundSolver& solver, const Keymap& keys) {
    const std::optional<Advice>& advice = solver.advice();
    if (solver.isAwaited())
        return {Text::tr("Searching… %1 cancels.").arg(keys.label(Action::Leave))};
    if (state.status == Status::Won)
        return {Text::tr("%1: go on · %2: same board again")
                    .arg(keys.label(Action::Confirm), keys.label(Action::Retry))};
    if (advice && advice->movesToUndo && state.options.allowsHints())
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
        return {Text::tr("%1: undo · %2: replay")
                    .arg(keys.label(Action::Undo), keys.label(Action::Replay))};
    if (state.mode().hasChasers && !state.hasGoal())
        return {Text::tr("This map has no exit: stay free for as long as you can. %1 waits a turn.")
                    .arg(keys.label(Action::Use))};
    const QString help = puzzleKeys(state, keys);
    constexpr int movesToRead = 4;
    const bool staysInView = !wordsFor(state.options).about.isEmpty(); // it is the puzzle's clue
    return {staysInView || state.moves < movesToRead ? goalOf(state) + u'\n' + help : help};
}

// None where the player has the cat, and needs the usual one.
std::optional<QString> programPrompt(const Play& play, const Keymap& keys) {
    if (play.program()->hasEnded())
        return Text::tr("The program has ended") + QStringLiteral(" · ") +
               Text::tr("%1: scrub back · %2: quit")
                   .arg(keys.label(Action::Back), keys.label(Action::Quit));
    if (!play.programPlaysCat() && runIsFinished(play.state()))
        return Text::tr("%1: new game · %2: same board again · %3: replay")
            .arg(keys.label(Action::NewBoard), keys.label(Action::Retry),
                 keys.label(Action::Replay));
    if (!play.programPlaysCat())
        return std::nullopt;
    if (play.program()->isLookingAhead() && !play.pause())
        return Text::tr("The program is looking ahead, until it forgets its snapshots.");
    return timeKeys(keys, !play.pause());
}

} // namespace

QString timeKeys(const Keymap& keys, bool isRunning) {
    return QStringList{
        (isRunning ? Text::tr("%1: pause") : Text::tr("%1: go on")).arg(keys.label(Action::Use)),
        Text::tr("%1: single step").arg(keys.label(Action::Step)),
        Text::tr("%1, %2: scrub").arg(keys.label(Action::Left), keys.label(Action::Right))}
        .join(QStringLiteral(" · "));
}

Message underCaption(const QString& caption, Message prompt) {
    if (!caption.isEmpty())
        prompt.text = (caption + u'\n' + prompt.text.section(u'\n', -1)).trimmed();
    return prompt;
}

Message gamePrompt(const Play& play, const BackgroundSolver& solver, const Keymap& keys) {
    if (play.isReviewing() && (play.program() == nullptr || !play.program()->hasEnded()))
        return {(play.isReplaying()
                     ? Text::tr("Replay · %1: play on from here · %2: back to now")
                     : Text::tr("Looking back · %1: play on from here · %2: back to now"))
                    .arg(keys.label(Action::Confirm), keys.label(Action::Leave)),
                {},
                Message::Tone::Good};
    if (const auto text = play.program() != nullptr ? programPrompt(play, keys) : std::nullopt)
        return {*text};
    return play.mode().isPuzzle() ? puzzlePrompt(play.state(), solver, keys)
                                  : Message{timedPrompt(play, keys)};
}

Message editorPrompt(bool drawsLines, const Keymap& keys) {
    if (drawsLines)
        return {
            Text::tr("Drag out a line, or move the brush and press %1 and %2. %3 turns the line "
                     "into wall.")
                .arg(keys.label(Action::Point1), keys.label(Action::Point2),
                     keys.label(Action::Confirm))};
    return {Text::tr("Click or drag on the board, or move the brush and press %1.")
                .arg(keys.label(Action::Use))};
}

Message replayPrompt(const ReplayViewer& viewer, const Keymap& keys) {
    if (viewer.isAtEnd())
        return {Text::tr("The recording ends here · %1: watch it again · %2: start page")
                    .arg(keys.label(Action::Use), keys.label(Action::Leave))};
    QStringList parts{
        (viewer.isRunning() ? Text::tr("%1: pause") : Text::tr("%1: go on"))
            .arg(keys.label(Action::Use)),
        Text::tr("%1, %2: scrub").arg(keys.label(Action::Left), keys.label(Action::Right))};
    if (viewer.boardCount() > 1)
        parts.append(
            Text::tr("%1, %2: other levels").arg(keys.label(Action::Up), keys.label(Action::Down)));
    if (viewer.timeline().mode().hasChasers)
        parts.append(Text::tr("%1: why this step?").arg(keys.label(Action::NextChaser)));
    return {parts.join(QStringLiteral(" · "))};
}

Message racePrompt(const Keymap& keys, bool isRunning) {
    return {Text::tr("Every strategy races after a standing cat. Click another start, or press "
                     "%1 to end.")
                .arg(keys.label(Action::Leave)) +
            u'\n' + timeKeys(keys, isRunning)};
}

} // namespace gridchase
