#include "ui/keys/keymap.h"

#include "core/base/text.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace gridchase {
namespace {

QString keyLabel(QKeyCombination key) {
    // Qt calls the large key Return, but keyboards say Enter.
    return key == QKeyCombination(Qt::Key_Return)
               ? QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText)
               : QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

Qt::Key latinKey(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_Enter)
        return Qt::Key_Return;

    // The keys of a PC keyboard by scan code, from 16. X11 and Wayland add 8 to each code.
    constexpr std::string_view byScanCode = "QWERTYUIOP[]??ASDFGHJKL;'`?\\ZXCVBNM,./";
#ifdef Q_OS_WIN
    constexpr quint32 firstCode = 16;
#else
    constexpr quint32 firstCode = 24;
#endif
    const quint32 place = event.nativeScanCode() - firstCode;
    const bool isGreekQ = key == Qt::Key_Semicolon && place == 0;
    const bool isOtherScript = isGreekQ || (key > Qt::Key_ydiaeresis && key < Qt::Key_Escape);
    return isOtherScript && place < byScanCode.size() ? static_cast<Qt::Key>(byScanCode[place])
                                                      : key;
}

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
        key = QKeyCombination(key.keyboardModifiers() & ~Qt::KeypadModifier,
                              key.key() == Qt::Key_Enter ? Qt::Key_Return : key.key());
    keys_[static_cast<std::size_t>(action)] = keys;
}

std::optional<Keymap::Conflict> Keymap::findConflict() const {
    for (const ActionInfo& info : actionTable())
        for (const QKeyCombination key : keysOf(info.action))
            if (const auto owner = actionFor(key); owner && owner != info.action)
                return Conflict{key, *owner, info.action};
    return std::nullopt;
}

std::optional<Action> Keymap::actionFor(QKeyCombination key) const {
    for (const ActionInfo& info : actionTable())
        if (key.key() != Qt::Key_unknown && std::ranges::count(keysOf(info.action), key) > 0)
            return info.action;
    return std::nullopt;
}

std::optional<Action> Keymap::actionFor(const QKeyEvent& event) const {
    const Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Some layouts need Shift for a plus or a digit, so the key is also tried without it.
    for (const Qt::Key key : {static_cast<Qt::Key>(event.key()), latinKey(event)})
        for (const Qt::KeyboardModifiers held : {modifiers, modifiers & ~Qt::ShiftModifier})
            if (const auto action = actionFor(QKeyCombination(held, key)))
                return action;
    return std::nullopt;
}

bool Keymap::isKeyOf(Action action, const QKeyEvent& event) const {
    return std::ranges::any_of(keysOf(action), [&](QKeyCombination key) {
        return key.key() == event.key() || key.key() == latinKey(event);
    });
}

QStringList Keymap::labels(Action action) const {
    QStringList labels;
    for (const QKeyCombination key : keysOf(action))
        if (key.key() != Qt::Key_unknown)
            labels.append(keyLabel(key));
    return labels;
}

QString Keymap::label(Action action) const {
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
