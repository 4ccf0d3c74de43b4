#pragma once

#include "ui/menus/choice_card.h"
#include "ui/menus/menu_page.h"

class QLabel;
class QPushButton;

namespace gridchase {

// A page of Night Watch: a title under the night sky, cards, a line of text and a row of buttons.
class NightPage : public MenuPage {
public:
    // It stands in the line of text until it is empty again, or another choice is selected.
    void showRemark(const QString& text);
    // Until then nothing can be chosen, so that a key or click that was meant for the screen
    // before is not taken for a choice.
    void setReady(bool isReady) { isReady_ = isReady; }

protected:
    NightPage(const Keymap& keymap, const Theme& theme);

    const Keymap& keymap() const { return keymap_; }
    const Theme& theme() const { return theme_; }
    int scaled(double length) const;
    bool hasSelection() const { return selected_ != nullptr; }

    void setTitle(const QString& title);
    QPushButton* addButton(const char* name, const QString& text);
    ChoiceCard* addCard(ChoiceCard* card, const QString& name);
    // Small cards, whose sentences come in the line of text.
    QList<ChoiceCard*> addHeldCharms(const State& state);
    // Side by side in the middle of the room, each at most so wide before the page's scale.
    void placeInRow(const QList<ChoiceCard*>& cards, QRect room, int widest) const;
    // Takes the foot off the room for them, if there are any.
    void placeHeldCharms(const QList<ChoiceCard*>& cards, QRect& room) const;
    void refreshNote();

    // Places whatever the page has between its title and its line of text.
    virtual void arrange(QRect room) = 0;
    // For the line of text, when there is nothing else to say.
    virtual QString prompt() const = 0;

    void choiceFocused(QAbstractButton* button) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrangeAll();
    void placeButtons(QRect& room);

    const Keymap& keymap_;
    const Theme& theme_;
    QPixmap backdrop_;
    QLabel* title_;
    QLabel* note_;
    QList<QPushButton*> buttons_;
    QAbstractButton* selected_ = nullptr;
    QString remark_;
    bool isReady_ = true;
};

} // namespace gridchase
