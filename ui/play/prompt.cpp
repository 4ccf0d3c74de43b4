#include "ui/play/prompt.h"

#include "core/rules/level.h"
#include "core/text.h"

namespace gridchase {
namespace {

QString startPrompt(const Context& context) {
    const KeyPair& up = context.preferences.keymap.keysOf(Action::Up);
    if (std::ranges::count(up, QKeyCombination(Qt::Key_Up)) > 0)
        return Text::tr("Press an arrow key to start.");
    return Text::tr("Press %1, %2, %3 or %4 to start.")
        .arg(context.key(Action::Up), context.key(Action::Left), context.key(Action::Down),
             context.key(Action::Right));
}

QString goalOf(const Context& context) {
    return Text::tr(context.bundled != nullptr ? context.bundled->lesson : context.mode().tagline);
}

QString timedPrompt(const Context& context) {
    const Play& play = context.play;
    const State& state = play.state();
    if (runHasEnded(state))
        return Text::tr("%1: new game · %2: same board again · %3: replay · %4: start page")
            .arg(context.key(Action::NewBoard), context.key(Action::Retry),
                 context.key(Action::Replay), context.key(Action::Leave));
    if (!state.isInPlay())
        return Text::tr("%1: go on · %2: replay")
            .arg(context.key(Action::Confirm), context.key(Action::Replay));
    if (play.pause() != Play::Pause::None)
        return Text::tr("%1 or a move key: go on · %2: single step · %3: scrub back")
            .arg(context.key(Action::Pause), context.key(Action::Step), context.key(Action::Back));
    if (state.status != Status::Ready)
        return {};
    if (state.ticks > 0)
        return startPrompt(context) + u' ' +
               Text::tr("To see how you were caught, press %1.").arg(context.key(Action::Replay));
    return goalOf(context) + u' ' + startPrompt(context);
}

Message puzzlePrompt(const Context& context) {
    const State& state = context.play.state();
    const std::optional<Outlook>& outlook = context.analysis.outlook();
    if (context.analysis.isAwaited())
        return {Text::tr("Searching… %1 cancels.").arg(context.key(Action::Leave))};
    if (state.status == Status::Won)
        return {Text::tr("%1: go on · %2: same board again")
                    .arg(context.key(Action::Confirm), context.key(Action::Retry))};
    if (outlook && outlook->movesToUndo)
        return {
            outlook->movesToUndo == 1
                ? Text::tr("This can no longer be won: undo 1 move.")
                : Text::tr("This can no longer be won: undo %1 moves.").arg(*outlook->movesToUndo),
            {},
            Message::Tone::Bad};
    if (outlook && outlook->plan.verdict == Plan::Verdict::Unsolvable && state.isInPlay())
        return {Text::tr("This map cannot be won."), {}, Message::Tone::Bad};
    if (!state.isInPlay())
        return {Text::tr("%1: undo · %2: replay")
                    .arg(context.key(Action::Undo), context.key(Action::Replay))};
    if (context.mode().hasChasers && !state.exit)
        return {Text::tr("This map has no exit: stay free for as long as you can. %1 waits a turn.")
                    .arg(context.key(Action::Use))};
    const QString keys = context.mode().hasChasers
                             ? Text::tr("Move or click · %1: wait · %2: undo · %3: hint")
                                   .arg(context.key(Action::Use), context.key(Action::Undo),
                                        context.key(Action::Hint))
                             : Text::tr("Move or click · %1: undo · %2: hint")
                                   .arg(context.key(Action::Undo), context.key(Action::Hint));
    constexpr int movesToRead = 4;
    return {state.moves < movesToRead ? goalOf(context) + u'\n' + keys : keys};
}

QString editorPrompt(const Context& context) {
    if (context.drawTool.drawsLines())
        return Text::tr("Drag out a line, or move the brush and press %1 and %2. %3 turns the line "
                        "into wall.")
            .arg(context.key(Action::Point1), context.key(Action::Point2),
                 context.key(Action::Confirm));
    return Text::tr("Click or drag on the board, or move the brush and press %1.")
        .arg(context.key(Action::Use));
}

} // namespace

Message promptFor(const Context& context) {
    const Play& play = context.play;
    if (context.study.isRacing())
        return {Text::tr("Every strategy races after a standing cat. Click another start, or press "
                         "%1 to end.")
                    .arg(context.key(Action::Leave))};
    if (context.study.selectedChaser() && play.shown().isInPlay())
        return {context.study.explanation()};
    if (play.isReviewing())
        return {(play.isReplaying()
                     ? Text::tr("Replay · %1: play on from here · %2: back to now")
                     : Text::tr("Looking back · %1: play on from here · %2: back to now"))
                    .arg(context.key(Action::Confirm), context.key(Action::Leave)),
                {},
                Message::Tone::Good};
    if (context.mode().isEditor)
        return {editorPrompt(context)};
    return context.mode().isPuzzle() ? puzzlePrompt(context) : Message{timedPrompt(context)};
}

} // namespace gridchase
