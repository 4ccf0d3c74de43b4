#pragma once

#include "ui/menus/card_notes.h"
#include "ui/menus/picture_button.h"

class QHBoxLayout;
class QToolButton;

namespace gridchase {

// A card on the start page: its picture, its name, a line about it, and how the player stands.
class SignCard : public PictureButton {
public:
    // A tall card has its picture on top, and a wide one on the left.
    enum class Shape : std::uint8_t { Tall, Wide };

    // It shows the picture that belongs to `pictured`.
    SignCard(const QString& title, QString tagline, const Card& pictured, Shape shape,
             const Theme& theme);

    void setNotes(const CardNotes& notes);

protected:
    // A small button at the foot of the card.
    QToolButton* addButton(const QString& text);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTall(QPainter& painter, QRect paper);
    void paintWide(QPainter& painter, QRect paper);
    void paintWords(QPainter& painter, QRect room, Qt::Alignment alignment) const;
    void paintShare(QPainter& painter, QRectF bar) const;

    QString title_;
    QString tagline_;
    Shape shape_;
    CardNotes notes_;
    bool wasPainted_ = false;
    QHBoxLayout* buttons_;
};

} // namespace gridchase
