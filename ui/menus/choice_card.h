#pragma once

#include "ui/menus/picture_button.h"
#include "ui/messages/night_words.h"

namespace gridchase {

// A card of Night Watch: a charm, a board, a tier or a cat.
class ChoiceCard : public PictureButton {
public:
    // A small one has only its picture and its title.
    enum class Shape : std::uint8_t { Tall, Small };

    struct Face {
        Fact fact;
        QList<Fact> details;         // in the place of the fact's text
        std::optional<Figure> badge; // beside the picture
        QString note;                // for the page to show while the card is selected
        bool isLocked = false;
    };

    ChoiceCard(Shape shape, const Theme& theme, QWidget* parent);
    // It shows this board in the place of the fact's picture.
    ChoiceCard(const State& board, const Theme& theme, QWidget* parent);

    const Face& face() const { return face_; }
    void present(const Face& face);

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {} // its page says whether it is chosen

private:
    void paintFigure(QPainter& painter, QRect room) const;
    void paintLock(QPainter& painter, QPointF centre, double size) const;
    void paintTick(QPainter& painter) const;
    void paintTall(QPainter& painter, QRect paper);

    Shape shape_ = Shape::Tall;
    bool showsBoard_ = false;
    Face face_;
};

} // namespace gridchase
