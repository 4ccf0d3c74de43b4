#include "ui/play/banner.h"

#include "core/rules/level.h"
#include "core/text.h"

namespace gridchase {
namespace {

Message wonBanner(const Context& context) {
    const State& state = context.play.state();
    const QString score = Text::tr("Score: %1").arg(state.score);
    if (runHasEnded(state))
        return {Text::tr("You have won the game!"), score, Message::Tone::Good};
    if (context.mode().isTimed)
        return {Text::tr("Level %1 complete").arg(state.options.level), score, Message::Tone::Good};
    const QString moves =
        state.par ? Text::tr("Moves: %1 · Fewest possible: %2").arg(state.moves).arg(*state.par)
                  : Text::tr("Moves: %1").arg(state.moves);
    return {state.moves == state.par ? Text::tr("Perfect!") : Text::tr("Solved"), moves,
            Message::Tone::Good};
}

Message lostBanner(const Context& context) {
    const State& state = context.play.state();
    if (!context.mode().isTimed)
        return {Text::tr("Caught!"),
                Text::tr("%1 takes the move back").arg(context.key(Action::Undo)),
                Message::Tone::Bad};
    if (state.status == Status::Caught)
        return {Text::tr("Caught!"), Text::tr("Lives left: %1").arg(state.lives),
                Message::Tone::Bad};
    const QString result =
        state.ticks == state.deadline ? Text::tr("Out of time · Score: %1") : Text::tr("Score: %1");
    return {Text::tr("GAME OVER"), result.arg(state.score), Message::Tone::Bad};
}

} // namespace

Message bannerFor(const Context& context) {
    const Play& play = context.play;
    // Whoever is looking into the chase wants the board clear.
    if (play.isReviewing() || context.study.isRacing())
        return {};
    if (play.state().status == Status::Won)
        return wonBanner(context);
    if (!play.state().isInPlay())
        return lostBanner(context);
    if (play.pause() == Play::Pause::None ||
        (play.pause() == Play::Pause::Asked && context.study.selectedChaser()))
        return {};
    return {Text::tr("Paused"), play.pause() == Play::Pause::FocusLost
                                    ? Text::tr("The board lost the keyboard focus")
                                    : QString()};
}

} // namespace gridchase
