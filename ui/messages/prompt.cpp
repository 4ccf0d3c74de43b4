#include "ui/messages/prompt.h"

#include "core/base/text.h"
#include "core/rules/level.h"
#include "ui/messages/mode_view.h"

namespace gridchase {
namespace {

// None where the player has the cat, and needs the usual one.
std::optional<QString> programPrompt(const Play& play, const Keymap& keys) {
    if (play.program()->hasEnded())
        return Text::tr("The program has ended") + QStringLiteral(" · ") +
               Text::tr("%1: scrub back · %2: quit")
                   .arg(keys.label(Action::Back), keys.label(Action::Quit));
    if (!play.programPlaysCat() && runIsFinished(play.state()))
        return Text::tr("%1: new game · %2: same board again · %3: watch again")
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

Message bannerFor(const Play& play, const Keymap& keys, bool isInspecting) {
    if (play.isReviewing())
        return {};
    if (!play.state().isInPlay()) {
        Message banner = viewOf(play.mode()).result(play.state());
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
    return viewOf(play.mode()).prompt(play, solver, keys);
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
