#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// The banner over the board and the caption under it. A banner covers no piece: where there is no
// such place, a tally has the board make room, and any other banner joins the caption.
class MessageLayer : public Layer {
public:
    static constexpr int captionHeight = 42; // before the screen's scale

    using Layer::Layer;

    QRegion refresh() override;
    // That the board must leave for the banner.
    QMargins room() const { return room_; }
    QRect bannerRect() const { return isBannerShown_ ? banner_.rect() : QRect(); }

private:
    // A message is painted once, and then copied for as long as it stands.
    struct Plate {
        Message message;
        QImage image;
        QPoint corner;

        QRect rect() const { return {corner, image.size()}; }
    };

    void draw(QPainter& painter, QRect exposed) override;
    QImage paintCaption(const Message& message) const;
    void placeBanner();
    Message captionToShow() const;

    Plate banner_;
    Plate caption_;
    bool isBannerShown_ = false;
    QMargins room_;
    std::optional<std::pair<Camera, int>> placedFor_; // with the moment
    QRect plateView_;
    const Theme* plateTheme_ = nullptr;
};

} // namespace gridchase
