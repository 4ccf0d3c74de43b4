#include "ui/scene/banner_image.h"

#include "ui/settings/woodwork.h"

namespace gridchase {
namespace {

// Before the screen's scale.
constexpr int rowPitch = 26;
constexpr int rowLettering = 14;
constexpr int valueColumn = 92; // holds any score

// Stars and a medal are shown larger than a long parade.
double paradePitchOf(const Message& message, const Scenery& scenery) {
    constexpr int mostAwards = 3;
    return message.parade.isEmpty() ? 0
                                    : scenery.scaled(message.parade.size() <= mostAwards ? 78 : 56);
}

QSize tallySize(const Message& message, const Scenery& scenery) {
    const QFontMetrics metrics(scenery.font(rowLettering, false));
    const double pitch = paradePitchOf(message, scenery);
    double width = pitch * static_cast<double>(message.parade.size());
    for (const Message::Row& row : message.rows)
        width = std::max(width, metrics.horizontalAdvance(row.text) +
                                    scenery.scaled(1.4 * rowPitch + valueColumn));
    return QSizeF(width,
                  pitch + scenery.scaled(rowPitch * static_cast<double>(message.rows.size())))
        .toSize();
}

void paintRays(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    constexpr int rays = 12;
    constexpr int turn = 360 * 16;
    QRadialGradient light(centre, radius);
    light.setStops({{0.4, faded(colour, 0.8)}, {1, faded(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPie(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                        ray * turn / rays, turn / rays * 3 / 5);
}

void paintParade(QPainter& painter, const Message& message, const Scenery& scenery, int width) {
    const Theme& theme = scenery.theme();
    const double pitch = paradePitchOf(message, scenery);
    const double middle = static_cast<double>(message.parade.size() - 1) / 2;
    for (int index = 0; index < message.parade.size(); ++index) {
        const Figure& figure = message.parade[index];
        // Stars stand in an arch, with the largest in the middle.
        const double aside = figure.kind == Figure::Kind::Star ? index - middle : 0;
        const QPointF centre(width / 2.0 + (index - middle) * pitch,
                             pitch * (0.5 + 0.06 * std::abs(aside)));
        const bool isPlain = Woodwork(theme).isPlain();
        if (figure == starFigure(true) && !isPlain)
            paintRays(painter, centre, pitch * 0.62, theme.gold);
        painter.save();
        painter.translate(centre);
        painter.rotate(isPlain ? 0 : 12 * aside);
        drawFigure(painter, figure, theme, {}, pitch * (0.8 - 0.12 * std::abs(aside)));
        painter.restore();
    }
}

void paintRow(QPainter& painter, const Message::Row& row, const Scenery& scenery, QRectF line) {
    const Theme& theme = scenery.theme();
    drawFigure(painter, row.icon, theme, {line.height() / 2, line.center().y()},
               line.height() * 0.76);
    line.setLeft(line.height() * 1.3);
    QRectF words;
    QRectF value;
    painter.setPen(theme.text);
    painter.setFont(scenery.font(rowLettering, false));
    painter.drawText(line, Qt::AlignVCenter, row.text, &words);
    painter.setFont(scenery.font(rowLettering));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.value, &value);
    // Dots lead the eye from the words to the value.
    const double gap = scenery.scaled(6);
    const double y = line.center().y() + scenery.scaled(4);
    if (row.value.isEmpty() || value.left() - words.right() < 3 * gap)
        return;
    painter.setPen(QPen(faded(theme.muted, 0.6), scenery.scaled(1.5), Qt::DotLine, Qt::RoundCap));
    painter.drawLine(QLineF(words.right() + gap, y, value.left() - gap, y));
}

QImage paintBannerSign(const Message& message, const Scenery& scenery) {
    const int padding = qRound(scenery.scaled(6));
    const int widest = scenery.view.width() - 12 * padding;
    const QFont large = scenery.font(24);
    const QFont small = scenery.font(rowLettering, false);
    const QSize title = wrappedSize(large, message.text, widest);
    const QSize detail = wrappedSize(small, message.detail, widest);
    const QSize tally = tallySize(message, scenery);

    // The title is on a plank, and the rest on a sign that hangs behind it.
    const QRect plank(0, 0, std::max({title.width(), detail.width(), tally.width()}) + 9 * padding,
                      title.height() + 3 * padding);
    const int body = detail.height() + tally.height();
    QImage image(plank.width(), plank.height() + (body > 0 ? body + 3 * padding : 0),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Woodwork wood(scenery.theme(), scenery.scaled(1));
    if (body > 0)
        wood.paintSign(painter, image.rect().adjusted(padding, plank.height() / 2, -padding, 0));
    wood.paintPlank(painter, plank);
    for (const int x : {2 * padding, plank.width() - 2 * padding})
        wood.paintNail(painter, QPoint(x, plank.center().y()));
    painter.setFont(large);
    painter.setPen(colourOf(message.tone, scenery.theme()));
    painter.drawText(plank - QMargins(4 * padding, 0, 4 * padding, padding / 3), centredAndWrapped,
                     message.text);

    painter.translate(QPoint(0, plank.height() + padding * 2 / 3));
    painter.setFont(small);
    painter.setPen(scenery.theme().text);
    painter.drawText(QRect(4 * padding, 0, plank.width() - 8 * padding, detail.height()),
                     centredAndWrapped, message.detail);
    painter.translate(QPoint((plank.width() - tally.width()) / 2, detail.height()));
    paintParade(painter, message, scenery, tally.width());
    QRectF line(0, paradePitchOf(message, scenery), tally.width(), scenery.scaled(rowPitch));
    for (const Message::Row& row : message.rows) {
        paintRow(painter, row, scenery, line);
        line.translate(0, line.height());
    }
    return image;
}

} // namespace

QColor colourOf(Message::Tone tone, const Theme& theme) {
    switch (tone) {
    case Message::Tone::Good: return theme.accent;
    case Message::Tone::Bad: return theme.danger;
    case Message::Tone::Plain: break;
    }
    return theme.text;
}

QSize wrappedSize(const QFont& font, const QString& text, int widest) {
    return text.isEmpty()
               ? QSize(0, 0)
               : QFontMetrics(font).boundingRect(0, 0, widest, 0, centredAndWrapped, text).size();
}

QImage bannerImage(const Message& message, const Scenery& scenery) {
    if (message.text.isEmpty())
        return {};
    // In a large window it grows with the board.
    constexpr QSizeF usualView(1000, 650);
    constexpr double largest = 1.6;
    const QSizeF view = QSizeF(scenery.view.size()) / scenery.pixelRatio;
    Scenery enlarged = scenery;
    enlarged.pixelRatio *=
        std::clamp(std::min(view.width() / usualView.width(), view.height() / usualView.height()),
                   1.0, largest);
    return paintBannerSign(message, enlarged);
}

} // namespace gridchase
