#include "ui/scene/message_layer.h"

#include "ui/scene/clear_places.h"

namespace gridchase {
namespace {

// Before the screen's scale.
constexpr int paradePitch = 56;
constexpr int rowPitch = 26;
constexpr int wrapped = Qt::AlignCenter | Qt::TextWordWrap;

QSize textSize(const QFont& font, const QString& text, int widest) {
    return text.isEmpty() ? QSize(0, 0)
                          : QFontMetrics(font).boundingRect(0, 0, widest, 0, wrapped, text).size();
}

} // namespace

QColor MessageLayer::colourOf(Message::Tone tone) const {
    switch (tone) {
    case Message::Tone::Good: return theme().accent;
    case Message::Tone::Bad: return theme().danger;
    case Message::Tone::Plain: break;
    }
    return theme().text;
}

QSize MessageLayer::tallySize(const Message& message) const {
    const QFontMetrics metrics(scenery().font(14));
    double width = scenery().scaled(paradePitch) * static_cast<double>(message.parade.size());
    for (const Message::Row& row : message.rows)
        width = std::max(width, metrics.horizontalAdvance(row.text + row.value) +
                                    scenery().scaled(2 * rowPitch));
    const auto height =
        (message.parade.isEmpty() ? 0 : paradePitch) + rowPitch * message.rows.size();
    return QSizeF(width, scenery().scaled(static_cast<double>(height))).toSize();
}

// The parade, and under it the rows.
void MessageLayer::paintTally(QPainter& painter, const Message& message, int width) const {
    const double large = scenery().scaled(paradePitch);
    QPointF centre((width - large * static_cast<double>(message.parade.size() - 1)) / 2, large / 2);
    for (const Figure& figure : message.parade) {
        drawFigure(painter, figure, theme(), centre, large * 0.8);
        centre.rx() += large;
    }
    const double small = scenery().scaled(rowPitch);
    QRectF line(small * 1.2, message.parade.isEmpty() ? 0 : large, width - small * 1.2, small);
    for (const Message::Row& row : message.rows) {
        drawFigure(painter, row.icon, theme(), {small / 2, line.center().y()}, small * 0.8);
        painter.setFont(scenery().font(14, false));
        painter.drawText(line, Qt::AlignVCenter, row.text);
        painter.setFont(scenery().font(14));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.value);
        line.translate(0, small);
    }
}

QImage MessageLayer::paintBanner(const Message& message) const {
    if (message.text.isEmpty())
        return {};
    const int padding = qRound(scenery().scaled(12));
    const int widest = scenery().view.width() - 6 * padding;
    const QFont large = scenery().font(26);
    const QFont small = scenery().font(14, false);
    const QSize title = textSize(large, message.text, widest);
    const QSize detail = textSize(small, message.detail, widest);

    const QSize tally = tallySize(message);

    QImage image(std::max({title.width(), detail.width(), tally.width()}) + 4 * padding,
                 title.height() + detail.height() + tally.height() + 2 * padding,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double border = scenery().scaled(2);
    painter.setPen(QPen(colourOf(message.tone), border));
    painter.setBrush(faded(theme().window, message.rows.isEmpty() ? 0.9 : 0.97));
    painter.drawRoundedRect(QRectF(image.rect()).marginsRemoved(QMarginsF() + border), padding,
                            padding);
    painter.setFont(large);
    painter.drawText(QRect(padding, padding * 5 / 6, image.width() - 2 * padding, title.height()),
                     wrapped, message.text);
    painter.setFont(small);
    painter.setPen(theme().text);
    painter.drawText(QRect(2 * padding - 1, padding + title.height(),
                           image.width() - 4 * padding + 2, detail.height()),
                     wrapped, message.detail);
    painter.translate(
        QPoint((image.width() - tally.width()) / 2, padding + title.height() + detail.height()));
    paintTally(painter, message, tally.width());
    return image;
}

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
           textSize(scenery().font(size, false), message.text, room.width()).height() >
               room.height())
        --size;
    QPainter painter(&image);
    painter.setFont(scenery().font(size, false));
    painter.setPen(colourOf(message.tone));
    painter.drawText(room, wrapped, message.text);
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
    if (isStale || banner_.message != stage().banner) {
        changed += bannerRect();
        banner_ = {stage().banner, paintBanner(stage().banner), {}};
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
