#include "ui/messages/banner.h"

#include "core/base/text.h"
#include "core/roundup/cheese.h"
#include "core/rules/level.h"
#include "ui/messages/roundup_view.h"

namespace gridchase {
namespace {

Message wonBanner(const State& state) {
    if (state.mode().stars)
        return tallyBanner(state);
    const QString score = Text::tr("Score: %1").arg(state.score);
    if (runHasEnded(state))
        return {Text::tr("You have won the game!"), score, Message::Tone::Good};
    if (state.mode().isTimed)
        return {Text::tr("Level %1 complete").arg(state.options.level), score, Message::Tone::Good};
    const QString moves =
        state.par ? Text::tr("Moves: %1 · Fewest possible: %2").arg(state.moves).arg(*state.par)
                  : Text::tr("Moves: %1").arg(state.moves);
    return {state.moves == state.par ? Text::tr("Perfect!") : Text::tr("Solved"), moves,
            Message::Tone::Good};
}

Message lostBanner(const State& state) {
    if (!state.mode().isTimed)
        return {Text::tr("Caught!"), {}, Message::Tone::Bad};
    if (state.status == Status::Caught)
        return {Text::tr("Caught!"), Text::tr("Lives left: %1").arg(state.lives),
                Message::Tone::Bad};
    if (state.mode().stars && cheeseLeft(state) == 0)
        return {Text::tr("The cheese is gone!"), Text::tr("Score: %1").arg(state.score),
                Message::Tone::Bad};
    const QString result =
        state.ticks == state.deadline ? Text::tr("Out of time · Score: %1") : Text::tr("Score: %1");
    return {Text::tr("GAME OVER"), result.arg(state.score), Message::Tone::Bad};
}

} // namespace

Message resultBanner(const State& state) {
    return state.status == Status::Won ? wonBanner(state) : lostBanner(state);
}

Message bannerFor(const Play& play, const Keymap& keys, bool isInspecting) {
    if (play.isReviewing())
        return {};
    if (!play.state().isInPlay()) {
        Message banner = resultBanner(play.state());
        if (!play.goesByItself() && play.state().status == Status::Over)
            banner.detail = Text::tr("%1 takes the move back").arg(keys.label(Action::Undo));
        return banner;
    }
    if (!play.pause() || (play.pause() == Pause::Asked && isInspecting) || play.programPlaysCat())
        return {};
    return {Text::tr("Paused"), play.pause() == Pause::FocusLost
                                    ? Text::tr("The board lost the keyboard focus")
                                    : QString()};
}

} // namespace gridchase
