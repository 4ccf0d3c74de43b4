#pragma once

#include "ui/menus/card_notes.h"
#include "ui/menus/picture_button.h"

class QToolButton;

namespace gridchase {

// A card on the start page: its picture, its name, a line about it, and how the player stands.
class ModeCard : public PictureButton {
public:
    // A leading card is large, and has its picture on top.
    ModeCard(Card card, bool isLeading, const Theme& theme);

    const Card& card() const { return card_; }
    // Small buttons on the card. Each is hidden where it has no use.
    QToolButton* newGameButton() const { return newGame_; }
    QToolButton* levelsButton() const { return levels_; }
    void present(const CardNotes& notes);

    QSize minimumSizeHint() const override { return isLeading_ ? QSize(200, 215) : QSize(170, 78); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString tagline() const;
    void paintLeading(QPainter& painter, QRect inner);
    void paintSmall(QPainter& painter, QRect inner);
    void paintTitle(QPainter& painter, QRect line, int size, Qt::Alignment alignment) const;
    void paintWords(QPainter& painter, QRect room, int size, Qt::Alignment alignment) const;

    Card card_;
    bool isLeading_;
    CardNotes notes_;
    QToolButton* newGame_;
    QToolButton* levels_;
};

} // namespace gridchase
