#include "ui/settings/keymap.h"

#include "core/base/text.h"
#include "ui/settings/pad_buttons.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace gridchase {
namespace {

constexpr Qt::KeyboardModifiers ignoredModifiers = Qt::KeypadModifier | Qt::GroupSwitchModifier;

// Those go by their letter on every layout.
bool isShortcut(QKeyCombination key) {
    return key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                                Qt::MetaModifier);
}

QString keyLabel(QKeyCombination key) {
    // Qt calls the large key Return, but keyboards say Enter.
    return key == QKeyCombination(Qt::Key_Return)
               ? QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText)
               : QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

QString Keymap::Conflict::message() const {
    return Text::tr("%1 is the key for both “%2” and “%3”")
        .arg(keyLabel(key), titleOf(first), titleOf(second));
}

Keymap::Keymap() {
    for (const ActionInfo& info : actionTable())
        setKeys(info.action, info.keys);
}

void Keymap::setKeys(Action action, KeyPair keys) {
    for (QKeyCombination& key : keys)
        key = QKeyCombination(key.keyboardModifiers() & ~ignoredModifiers,
                              key.key() == Qt::Key_Enter ? Qt::Key_Return : key.key());
    keys_[static_cast<std::size_t>(action)] = keys;
}

void Keymap::giveWay(Action action) {
    KeyPair keys = keysOf(action);
    setKeys(action, {});
    for (QKeyCombination& key : keys)
        if (actionFor(key))
            key = {};
    setKeys(action, keys);
}

std::optional<Keymap::Conflict> Keymap::findConflict() const {
    for (const ActionInfo& info : actionTable())
        for (const QKeyCombination key : keysOf(info.action))
            if (const auto owner = actionFor(key); owner && owner != info.action)
                return Conflict{typedFor(key), *owner, info.action};
    return std::nullopt;
}

std::optional<Action> Keymap::actionFor(QKeyCombination key) const {
    for (const ActionInfo& info : actionTable())
        if (key.key() != Qt::Key_unknown && std::ranges::count(keysOf(info.action), key) > 0)
            return info.action;
    return std::nullopt;
}

QList<Qt::Key> Keymap::steeringLetters() const {
    QList<Qt::Key> letters;
    for (const Action action : {Action::Up, Action::Down, Action::Left, Action::Right})
        if (const QKeyCombination letter = actionTable()[static_cast<std::size_t>(action)].keys[1];
            std::ranges::count(keysOf(action), letter) > 0)
            letters.append(letter.key());
    return letters;
}

QKeyCombination Keymap::meaningOf(QKeyCombination typed) const {
    return isShortcut(typed)
               ? typed
               : QKeyCombination(typed.keyboardModifiers(), KeyboardLayout::current().meaningOf(
                                                                typed.key(), steeringLetters()));
}

QKeyCombination Keymap::typedFor(QKeyCombination meaning) const {
    return isShortcut(meaning) ? meaning
                               : QKeyCombination(meaning.keyboardModifiers(),
                                                 KeyboardLayout::current().typedFor(
                                                     meaning.key(), steeringLetters()));
}

std::optional<Action> Keymap::actionFor(const QKeyEvent& event) const {
    KeyboardLayout::current().learnFrom(event);
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~ignoredModifiers;
    // Some layouts need Shift for a plus or a digit, so the key is also tried without it.
    for (const Qt::Key key : {static_cast<Qt::Key>(event.key()), latinKey(event)})
        for (const Qt::KeyboardModifiers held : {modifiers, modifiers & ~Qt::ShiftModifier})
            if (const auto action = actionFor(meaningOf(QKeyCombination(held, key))))
                return action;
    return std::nullopt;
}

bool Keymap::hasSpareShift(const QKeyEvent& event) const {
    const QKeyCombination typed(event.modifiers() & ~ignoredModifiers, latinKey(event));
    return event.modifiers().testFlag(Qt::ShiftModifier) && !actionFor(meaningOf(typed));
}

bool Keymap::isKeyOf(Action action, const QKeyEvent& event) const {
    return std::ranges::any_of(keysOf(action), [&](QKeyCombination key) {
        const Qt::Key typed = typedFor(key).key();
        return typed == event.key() || typed == latinKey(event);
    });
}

bool Keymap::canBind(QKeyCombination key) {
    const QKeySequence stored(QKeySequence(key).toString());
    return stored.count() == 1 && stored[0] == key && key.key() != Qt::Key_unknown;
}

QString Keymap::labelOf(const QKeyEvent& event) {
    return keyLabel(QKeyCombination(event.modifiers() & ~ignoredModifiers, latinKey(event)));
}

QStringList Keymap::labels(Action action) const {
    QStringList labels;
    for (const QKeyCombination key : keysOf(action))
        if (key.key() != Qt::Key_unknown)
            labels.append(keyLabel(typedFor(key)));
    return labels;
}

QString Keymap::label(Action action) const {
    if (const auto* bound = std::ranges::find(padBindings, action, &PadBinding::action);
        usesPad_ && bound != padBindings.end())
        return nameOf(bound->button);
    return labels(action).value(0, QStringLiteral("—"));
}

std::optional<Direction> directionOf(Action action) {
    switch (action) {
    case Action::Up: return Direction::Up;
    case Action::Down: return Direction::Down;
    case Action::Left: return Direction::Left;
    case Action::Right: return Direction::Right;
    default: return std::nullopt;
    }
}

} // namespace gridchase
