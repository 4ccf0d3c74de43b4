#pragma once

#include "ui/settings/keymap.h"

#include <QAbstractButton>

namespace gridchase {

// A page of things to choose from, on which the move keys go from one to the next.
class MenuPage : public QWidget {
protected:
    explicit MenuPage(const Keymap& keymap) : keymap_(keymap) {}

    void addChoice(QAbstractButton* button);
    // One of them has been given the focus.
    virtual void choiceFocused(QAbstractButton* button) = 0;
    // False if the page has no use for it.
    virtual bool act(Action /*action*/) { return false; }

    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveFocus(Direction direction);

    const Keymap& keymap_;
    QList<QAbstractButton*> choices_;
    QAbstractButton* latest_ = nullptr; // to have the focus
};

} // namespace gridchase
