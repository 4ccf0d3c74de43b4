#pragma once

#include "core/grid/geometry.h"
#include "ui/keys/action.h"

class QKeyEvent;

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
    std::optional<Conflict> findConflict() const;

    std::optional<Action> actionFor(const QKeyEvent& event) const;
    // With any modifiers or none.
    bool isKeyOf(Action action, const QKeyEvent& event) const;

    // The first key, and all keys, as the player would name them.
    QString label(Action action) const;
    QStringList labels(Action action) const;

private:
    std::optional<Action> actionFor(QKeyCombination key) const;

    std::array<KeyPair, actionCount> keys_;
};

std::optional<Direction> directionOf(Action action);

// The key that was pressed, whatever the layout: under a Greek or Russian one, a letter counts as
// the Latin letter in its place.
Qt::Key latinKey(const QKeyEvent& event);

} // namespace gridchase
