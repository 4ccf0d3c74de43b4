#pragma once

#include "ui/settings/keymap.h"
#include "ui/settings/theme.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace gridchase {

// A list of all actions, and fields for the keys of the one that is selected.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage(const Keymap& keymap, const Theme& theme);

    const Keymap& keymap() const { return keymap_; }

signals:
    void changed();

private:
    Action selected() const;
    void bind(std::size_t place, const QKeySequence& pressed);
    void refresh();

    Keymap keymap_;
    QTreeWidget* list_;
    std::array<QKeySequenceEdit*, 2> fields_{};
    QLabel* conflict_;
};

} // namespace gridchase
