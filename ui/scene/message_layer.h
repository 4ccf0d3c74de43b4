#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// The banner over the board and the caption under it.
class MessageLayer : public Layer {
public:
    static constexpr int captionHeight = 42; // before the screen's scale

    using Layer::Layer;

    QRegion refresh() override;

private:
    // A message is painted once, and then copied for as long as it stands.
    struct Plate {
        Message message;
        QImage image;
        QPoint corner;

        QRect rect() const { return {corner, image.size()}; }
    };

    void draw(QPainter& painter, QRect exposed) override;
    QSize tallySize(const Message& message) const;
    void paintTally(QPainter& painter, const Message& message, int width) const;
    QImage paintBanner(const Message& message) const;
    QImage paintCaption(const Message& message) const;
    QPoint bannerCorner(QSize size) const;
    QColor colourOf(Message::Tone tone) const;

    Plate banner_;
    Plate caption_;
    QRect plateView_;
    const Theme* plateTheme_ = nullptr;
};

} // namespace gridchase
