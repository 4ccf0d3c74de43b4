#pragma once

#include "ui/settings/keymap.h"

#include <QAbstractButton>

namespace gridchase {

// A page of things to choose from, on which the move keys go from one to the next.
// Its lettering grows with the window.
class MenuPage : public QWidget {
public:
    // Not the layout's, which grows with the lettering and would keep the window from shrinking.
    QSize minimumSizeHint() const override { return {700, 500}; }

protected:
    explicit MenuPage(const Keymap& keymap) : keymap_(keymap) {}

    void addChoice(QAbstractButton* button);
    // One of them has been given the focus.
    virtual void choiceFocused(QAbstractButton* button) = 0;
    // False if the page has no use for it.
    virtual bool act(Action /*action*/) { return false; }

    // Sets the lettering for the page's size, and gives how many times larger than usual it is.
    double fitLettering();

    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QRect placeOf(const QWidget& choice) const;
    void moveFocus(Direction direction);

    const Keymap& keymap_;
    QList<QAbstractButton*> choices_;
    QAbstractButton* latest_ = nullptr; // to have the focus
};

} // namespace gridchase
