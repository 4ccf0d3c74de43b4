#include "ui/window/key_router.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QKeyEvent>

namespace gridchase {

bool KeyRouter::press(const QKeyEvent& event, Actions& actions, const Pages& pages) {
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
            trigger(*action, event, actions, pages);
    } else if (BoardPage* page = pages.board()) {
        page->pressMoveKey(*direction, keymap_.hasSpareShift(event), event.isAutoRepeat());
    }
    return true;
}

bool KeyRouter::concernsGame(Action action, const Pages& pages) const {
    // From the editor, playing the map replaces the game that the editor was opened from.
    if (pages.game() == nullptr)
        return action == Action::PlayMap && !launcher_.isTryingDrawing();
    const bool isOfTime =
        action == Action::Step || action == Action::Slower || action == Action::Retry;
    return !isOfTime || !pages.game()->isRacing();
}

void KeyRouter::trigger(Action action, const QKeyEvent& event, Actions& actions,
                        const Pages& pages) {
    const std::optional<QString> warning =
        concernsGame(action, pages) && actions[action]->isEnabled()
            ? strayKeys_.warningFor(action, Keymap::labelOf(event), event.isAutoRepeat())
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
            play_.letGo(*direction);
}

} // namespace gridchase
