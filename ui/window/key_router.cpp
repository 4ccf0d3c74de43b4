#include "ui/window/key_router.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QKeyEvent>

namespace gridchase {

QString StrayKeyGuard::warning(Action action) const {
    if (!play_.hasGame())
        return {};
    const bool isRanked = play_.game().isRanked() && play_.program() == nullptr;
    if (action == Action::Hint || action == Action::Solution) {
        const std::optional<LevelInPack> level = progress_.level();
        const bool costsMedal =
            level && isRanked && progress_.known().medalOf(*level) != Medal::Gold;
        return costsMedal
                   ? Text::tr("Press %1 again for help. This puzzle then earns only bronze today.")
                   : QString();
    }
    if (!hasWorkInIt(play_.game()) && !play_.programPlaysCat())
        return {};
    switch (action) {
    case Action::NewBoard:
    case Action::Retry:
    case Action::PlayMap:
    case Action::PasteCode: return Text::tr("Press %1 again to give up this game.");
    case Action::Slower:
        if (play_.speedPercent() > 100)
            return {};
        [[fallthrough]];
    case Action::Step:
        return isRanked ? Text::tr("Press %1 again if this run may stay out of the high scores.")
                        : QString();
    default: return {};
    }
}

std::optional<QString> StrayKeyGuard::warningFor(Action action, const QString& key,
                                                 bool isAutoRepeat) {
    const QString text = warning(action);
    const bool wasWarned =
        std::exchange(warnedOf_, std::nullopt) == action && warnedAt_ == play_.revision();
    if (text.isEmpty() || (wasWarned && !isAutoRepeat))
        return std::nullopt;
    warnedOf_ = action;
    warnedAt_ = play_.revision();
    return text.arg(key);
}

bool KeyRouter::press(const QKeyEvent& event, const Pages& pages) {
    const std::optional<Action> action = keymap_.actionFor(event);
    if (!action)
        return false;
    const std::optional<Direction> direction = directionOf(*action);
    QWidget* focused = pages.window()->focusWidget();
    auto* button = qobject_cast<QAbstractButton*>(focused);
    if (action == Action::Confirm && button != nullptr) {
        button->click();
    } else if (action == Action::Confirm && qobject_cast<QAbstractSpinBox*>(focused) != nullptr) {
        pages.currentWidget()->setFocus(); // or it would keep Space and the arrows for itself
    } else if (!direction) {
        if (!event.isAutoRepeat() || pages.repeats(*action))
            trigger(*action, Keymap::labelOf(event), event.isAutoRepeat(), pages);
    } else if (BoardPage* page = pages.board()) {
        page->pressMoveKey(*direction, keymap_.hasSpareShift(event), event.isAutoRepeat());
    }
    return true;
}

void KeyRouter::trigger(Action action, const QString& name, bool isAutoRepeat, const Pages& pages) {
    Actions& actions = pages.parts().actions;
    // What is free comes before what costs a medal.
    if (action == Action::Hint && actions[Action::Clue]->isEnabled())
        action = Action::Clue;
    // During a race, the keys of time are for the race.
    const bool isOfTime =
        action == Action::Step || action == Action::Slower || action == Action::Retry;
    const bool concernsGame = pages.game() != nullptr && (!isOfTime || !pages.game()->isRacing());
    const std::optional<QString> warning = concernsGame && actions[action]->isEnabled()
                                               ? strayKeys_.warningFor(action, name, isAutoRepeat)
                                               : std::nullopt;
    if (!warning) {
        actions.trigger(action);
        return;
    }
    pages.board()->interrupt();
    pages.board()->say(*warning, Message::Tone::Bad);
}

void KeyRouter::release(const QKeyEvent& event) {
    // Whatever modifiers have been pressed since, this key is up.
    for (const ActionInfo& info : actionTable())
        if (const auto direction = directionOf(info.action);
            direction && !event.isAutoRepeat() && keymap_.isKeyOf(info.action, event))
            play_.keys().release(*direction);
}

} // namespace gridchase
