#pragma once

#include "core/grid/geometry.h"
#include "ui/settings/action.h"
#include "ui/settings/keyboard_layout.h"

namespace gridchase {

// Which keys do what.
class Keymap {
public:
    struct Conflict {
        QKeyCombination key;
        Action first;
        Action second;

        QString message() const;
    };

    Keymap();

    bool operator==(const Keymap&) const = default;

    const KeyPair& keysOf(Action action) const { return keys_[static_cast<std::size_t>(action)]; }
    void setKeys(Action action, KeyPair keys);
    // Takes from it any key that another action has too.
    void giveWay(Action action);
    std::optional<Conflict> findConflict() const;
    // False for one that has no name to be stored by, such as a dead key or AltGr.
    static bool canBind(QKeyCombination key);

    // Between a key as it is bound and as this keyboard has it; see KeyboardLayout.
    QKeyCombination meaningOf(QKeyCombination typed) const;
    QKeyCombination typedFor(QKeyCombination meaning) const;

    std::optional<Action> actionFor(const QKeyEvent& event) const;
    // True if Shift is down, and is no part of a binding with this key.
    bool hasSpareShift(const QKeyEvent& event) const;
    // With any modifiers or none.
    bool isKeyOf(Action action, const QKeyEvent& event) const;

    // While the player has a gamepad in hand, label() names its buttons. That is not stored.
    bool usesPad() const { return usesPad_; }
    void setUsesPad(bool usesPad) { usesPad_ = usesPad; }

    // The first key, and all keys, as the player would name them.
    QString label(Action action) const;
    QStringList labels(Action action) const;
    static QString labelOf(const QKeyEvent& event);

private:
    QList<Qt::Key> steeringLetters() const;
    std::optional<Action> actionFor(QKeyCombination key) const;

    std::array<KeyPair, actionCount> keys_;
    bool usesPad_ = false;
};

std::optional<Direction> directionOf(Action action);

} // namespace gridchase
