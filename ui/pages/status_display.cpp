#include "ui/pages/status_display.h"

#include "core/base/text.h"
#include "core/formats/game_code.h"
#include "ui/art/night_figures.h"
#include "ui/settings/woodwork.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QPainter>

namespace gridchase {
namespace {

constexpr int readingMargin = 8; // before the first plank and after the last
constexpr int readingGap = 5;
constexpr int readingPadding = 10;
constexpr int readingHeight = 49;
constexpr int readingIconPitch = 27;
constexpr int readingLabelSize = 11;
constexpr int readingValueSize = 20;

int iconsWidthOf(const StatusReading& reading) {
    return reading.icon ? (reading.full + reading.empty) * readingIconPitch + 3 : 0;
}

} // namespace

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
        widths_.clear();
        for (const StatusReading& reading : now)
            widths_.append(widthOf(reading));
        setAccessibleDescription(spoken.join(", "));
        update();
    }
}

// A feast changes the score ten times a second, and a cat is slow to draw.
const QPixmap& StatusDisplay::pixmapOf(const StatusReading& reading) {
    const Figure figure =
        reading.icon == Figure::Kind::Cat ? catFigure(reading.cat) : iconOf(*reading.icon);
    QPixmap& icon = icons_[figure.key()];
    if (const double ratio = devicePixelRatioF();
        icon.isNull() || icon.devicePixelRatio() != ratio) {
        icon = QPixmap(QSize(iconSide, iconSide) * ratio);
        icon.setDevicePixelRatio(ratio);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        drawFigure(painter, figure, theme_, QPointF(iconSide, iconSide) / 2,
                   iconSide / figureReach);
    }
    return icon;
}

const QPixmap& StatusDisplay::plankOf(int width) {
    QPixmap& plank = planks_[width];
    if (const double ratio = devicePixelRatioF();
        plank.isNull() || plank.devicePixelRatio() != ratio) {
        plank = QPixmap(QSize(width, readingHeight) * ratio);
        plank.setDevicePixelRatio(ratio);
        plank.fill(Qt::transparent);
        QPainter painter(&plank);
        Woodwork(theme_).paintPlank(painter, QRect(0, 0, width, readingHeight));
    }
    return plank;
}

QFont StatusDisplay::lettering(int pixelSize, bool isBold) const {
    QFont text = font();
    text.setPixelSize(pixelSize);
    text.setBold(isBold);
    return text;
}

int StatusDisplay::widthOf(const StatusReading& reading) const {
    // Wide enough for a number to change without its neighbours jumping about.
    constexpr int narrowest = 56;
    const QFontMetrics small(lettering(readingLabelSize, false));
    const int label = std::max(small.horizontalAdvance(reading.label),
                               small.horizontalAdvance(reading.otherLabel));
    const int value =
        QFontMetrics(lettering(readingValueSize, true)).horizontalAdvance(reading.value);
    return 2 * readingPadding + (reading.isBadge()
                                     ? label
                                     : std::max({narrowest, label, iconsWidthOf(reading) + value}));
}

int StatusDisplay::wantedWidth() const {
    int width = 2 * readingMargin;
    for (const int each : widths_)
        width += each + readingGap;
    return width;
}

void StatusDisplay::paintBadge(QPainter& painter, const StatusReading& reading) const {
    const QRectF badge(0.5, 13.5, widthOf(reading) - 1, 22);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(lettering(readingLabelSize, false));
    painter.setPen(theme_.muted);
    painter.setBrush(Woodwork(theme_).paper());
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.drawText(badge, Qt::AlignCenter, reading.label);
}

void StatusDisplay::paintReading(QPainter& painter, const StatusReading& reading) {
    painter.setFont(lettering(readingLabelSize, false));
    painter.setPen(theme_.text);
    painter.drawText(readingPadding, 15, reading.label);
    for (int index = 0; reading.icon && index < reading.full + reading.empty; ++index) {
        painter.setOpacity(index < reading.full ? 1 : 0.2);
        painter.drawPixmap(readingPadding + index * readingIconPitch + 12 - iconSide / 2,
                           32 - iconSide / 2, pixmapOf(reading));
    }
    painter.setOpacity(1);
    painter.setFont(lettering(readingValueSize, true));
    const QColor usual = &reading == readings_.constData() ? theme_.accent : theme_.text;
    painter.setPen(reading.isUrgent ? theme_.danger : usual);
    painter.drawText(readingPadding + iconsWidthOf(reading), 39, reading.value);
}

void StatusDisplay::paintEvent(QPaintEvent* /*event*/) {
    // Everything must fit a narrow window.
    const double shrink = std::min(1.0, 1.0 * width() / wantedWidth());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrink < 1);
    painter.translate(0, std::round((height() - readingHeight * shrink) / 2));
    painter.scale(shrink, shrink);
    painter.translate(readingMargin, 0);
    for (int index = 0; index < readings_.size(); ++index) {
        if (const StatusReading& reading = readings_.at(index); reading.isBadge()) {
            paintBadge(painter, reading);
        } else {
            painter.drawPixmap(0, 0, plankOf(widths_.at(index)));
            paintReading(painter, reading);
        }
        painter.translate(widths_.at(index) + readingGap, 0);
    }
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
