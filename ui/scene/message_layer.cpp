#include "ui/scene/message_layer.h"

#include "ui/scene/banner_image.h"
#include "ui/scene/clear_places.h"

namespace gridchase {
namespace {

// True if they differ only as a tally does while it is counted in.
bool isSameBanner(const Message& one, const Message& other) {
    return one.text == other.text && one.detail == other.detail &&
           one.parade.size() == other.parade.size() &&
           std::ranges::equal(one.rows, other.rows, {}, &Message::Row::text, &Message::Row::text);
}

} // namespace

QImage MessageLayer::paintCaption(const Message& message) const {
    // A picture of the board alone leaves no room under it.
    if (camera().area() == scenery().view)
        return {};
    QImage image(scenery().view.width(), qRound(scenery().scaled(captionHeight)),
                 QImage::Format_RGB32);
    image.fill(theme().backdrop);
    const QRect room = image.rect().marginsRemoved(QMargins(10, 0, 10, 0));
    constexpr int smallest = 10;
    int size = 15;
    while (size > smallest &&
           wrappedSize(scenery().font(size, false), message.text, room.width()).height() >
               room.height())
        --size;
    QPainter painter(&image);
    painter.setFont(scenery().font(size, false));
    painter.setPen(colourOf(message.tone, theme()));
    painter.drawText(room, centredAndWrapped, message.text);
    return image;
}

void MessageLayer::placeBanner() {
    const QSize size = banner_.image.size();
    const QRect area = camera().area() + room_;
    const bool isTally = !banner_.message.rows.isEmpty() || !banner_.message.parade.isEmpty();
    const std::optional<QPoint> corner =
        room_.isNull() ? clearPlaceFor(size, state(), camera()) : std::nullopt;
    isBannerShown_ = corner || isTally;
    if (corner || !isTally) {
        banner_.corner = corner.value_or(QPoint());
        return;
    }
    room_ = roomFor(size, state().grid.size(), area);
    const QPoint slack(area.width() - size.width(), area.height() - size.height());
    banner_.corner = area.topLeft() + (room_.right() > 0 ? QPoint(slack.x(), slack.y() / 2)
                                                         : QPoint(slack.x() / 2, slack.y()));
}

Message MessageLayer::captionToShow() const {
    const Message& banner = stage().banner;
    if (isBannerShown_ || banner.text.isEmpty())
        return stage().caption;
    QStringList parts{banner.text, banner.detail};
    parts.removeAll(QString());
    return {parts.join(QStringLiteral(" · ")) + u'\n' + stage().caption.text,
            {},
            banner.tone == Message::Tone::Plain ? Message::Tone::Good : banner.tone};
}

QRegion MessageLayer::refresh() {
    const bool isStale = plateView_ != scenery().view || plateTheme_ != &theme();
    plateView_ = scenery().view;
    plateTheme_ = &theme();

    if (isStale)
        caption_ = {};

    QRegion changed;
    if (!isStale && banner_.message != stage().banner &&
        isSameBanner(banner_.message, stage().banner)) {
        banner_ = {stage().banner, bannerImage(stage().banner, scenery()), banner_.corner};
        changed += bannerRect();
    } else if (isStale || banner_.message != stage().banner) {
        changed += bannerRect();
        banner_ = {stage().banner, bannerImage(stage().banner, scenery()), {}};
        isBannerShown_ = false;
        placedFor_.reset();
        // A new place is sought once the board has its whole area back.
        if (!std::exchange(room_, {}).isNull())
            return changed;
    }
    if (const std::pair now(camera(), state().moment());
        !banner_.image.isNull() && std::exchange(placedFor_, now) != now) {
        changed += bannerRect();
        placeBanner();
        changed += bannerRect();
    }
    if (const Message caption = captionToShow();
        caption_.image.isNull() || caption_.message != caption) {
        const QImage image = paintCaption(caption);
        caption_ = {caption, image, {0, scenery().view.height() - image.height()}};
        changed += caption_.rect();
    }
    return changed;
}

void MessageLayer::draw(QPainter& painter, QRect exposed) {
    if (caption_.rect().intersects(exposed))
        painter.drawImage(caption_.corner, caption_.image);
    if (bannerRect().intersects(exposed))
        painter.drawImage(banner_.corner, banner_.image);
}

} // namespace gridchase
