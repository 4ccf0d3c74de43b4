#include "ui/pages/status_display.h"

#include "core/base/text.h"
#include "core/formats/game_code.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QPainter>

namespace gridchase {

StatusDisplay::StatusDisplay(const Theme& theme) : theme_(theme) {
    setObjectName("status");
    setFixedHeight(54);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(Text::tr("Status"));
}

void StatusDisplay::present(const QList<StatusReading>& now) {
    if (now != std::exchange(readings_, now)) {
        QStringList spoken;
        for (const StatusReading& reading : now)
            spoken.append(reading.label + u' ' +
                          (reading.value.isEmpty() && reading.icon ? QString::number(reading.full)
                                                                   : reading.value));
        wantedWidth_.reset();
        setAccessibleDescription(spoken.join(", "));
        update();
    }
}

// A feast changes the score ten times a second, and a cat is slow to draw.
const QPixmap& StatusDisplay::pixmapOf(Figure::Kind kind) {
    QPixmap& icon = icons_[kind];
    if (const double ratio = devicePixelRatioF();
        icon.isNull() || icon.devicePixelRatio() != ratio) {
        icon = QPixmap(QSize(iconSide, iconSide) * ratio);
        icon.setDevicePixelRatio(ratio);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        drawFigure(painter, iconOf(kind), theme_, QPointF(iconSide, iconSide) / 2,
                   iconSide / figureReach);
    }
    return icon;
}

// Gives the width that it took.
int StatusDisplay::paintReading(QPainter& painter, const StatusReading& reading, int left) {
    constexpr int iconPitch = 27;
    QFont text = font();
    text.setPixelSize(12);
    painter.setFont(text);
    painter.setPen(theme_.muted);
    const int labelWidth = painter.fontMetrics().horizontalAdvance(reading.label);
    if (reading.isBadge()) {
        const QRectF badge(left + 0.5, 16.5, labelWidth + 16, 22);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
        painter.drawText(badge, Qt::AlignCenter, reading.label);
        return qRound(badge.width());
    }
    painter.drawText(left, 17, reading.label);

    int x = left;
    for (int index = 0; reading.icon && index < reading.full + reading.empty;
         ++index, x += iconPitch) {
        painter.setOpacity(index < reading.full ? 1 : 0.2);
        painter.drawPixmap(x + 12 - iconSide / 2, 36 - iconSide / 2, pixmapOf(*reading.icon));
    }
    painter.setOpacity(1);
    x += reading.icon ? 3 : 0;
    text.setPixelSize(21);
    text.setBold(true);
    painter.setFont(text);
    const QColor usual = &reading == &readings_.first() ? theme_.accent : theme_.text;
    painter.setPen(reading.isUrgent ? theme_.danger : usual);
    painter.drawText(x, 44, reading.value);
    // Wide enough for a number to change without its neighbours jumping about.
    constexpr int narrowest = 62;
    return std::max(
        {narrowest, labelWidth, x - left + painter.fontMetrics().horizontalAdvance(reading.value)});
}

// Gives the width that they took.
int StatusDisplay::paintReadings(QPainter& painter) {
    const int gap = std::clamp(window()->width() / 46, 10, 30);
    int left = 14;
    for (const StatusReading& reading : std::as_const(readings_))
        left += paintReading(painter, reading, left) + gap;
    return left;
}

// Only painting tells how wide the readings are.
int StatusDisplay::wantedWidth() {
    if (!wantedWidth_) {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        QPainter painter(&nowhere);
        wantedWidth_ = paintReadings(painter);
    }
    return *wantedWidth_;
}

void StatusDisplay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrink_ < 1);
    painter.translate(0, std::round(height() * (1 - shrink_) / 2));
    painter.scale(shrink_, shrink_);
    const int left = paintReadings(painter);
    wantedWidth_ = left;
    if (const double fit = std::min(1.0, 1.0 * width() / left); std::exchange(shrink_, fit) != fit)
        update();
}

CodeButton::CodeButton(QAction* copy, std::function<int()> room) : room_(std::move(room)) {
    bindToAction(*this, copy);
    setObjectName("code");
    setAutoRaise(true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMinimumWidth(1); // or a long code would keep the window wide
}

void CodeButton::present(const Options& options, bool takesLong) {
    if (std::exchange(options_, options) != options) {
        job_.cancel();
        if (!takesLong)
            code_ = gameCode(options);
        else
            job_.start([this, options](const Cancelled&) {
                return [this, code = gameCode(options)] {
                    code_ = code;
                    if (isVisible()) // the pages share one action
                        showCode();
                };
            });
    }
    showCode();
}

void CodeButton::showCode() {
    constexpr int narrowest = 170;
    constexpr int padding = 24;
    const bool isLong = fontMetrics().horizontalAdvance(code_) > narrowest;
    defaultAction()->setIconText(
        isLong ? fontMetrics().elidedText(code_, Qt::ElideRight,
                                          std::max(narrowest, room_() - padding))
               : code_);
}

} // namespace gridchase
