#include "ui/art/numerals.h"

#include "ui/art/drawings.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

// The digits are strokes of our own, which are rounder than a desktop's font and need no loading.
// Each lies in a box 0.56 wide and 1 high.

namespace gridchase {
namespace {

constexpr double numeralAdvance = 0.88;
constexpr double numeralWeight = 0.27;
constexpr double numeralRim = 0.11;
constexpr double numeralSlant = 0.1;
constexpr double numeralMargin = 0.36; // for the stroke, its rim, the slant and the shadow

QPainterPath numeralSix() {
    QPainterPath six = Easel::curve({0.46, 0.02}, {0.12, -0.04}, {0, 0.3}, {0, 0.68});
    six.addEllipse({0.28, 0.7}, 0.28, 0.3);
    return six;
}

QPainterPath strokesOf(QChar numeral) {
    QPainterPath path;
    switch (numeral.unicode()) {
    case u'0': return Easel::box({0, 0, 0.56, 1}, 0.28);
    case u'1': return Easel::lines({{0.08, 0.2}, {0.36, 0}, {0.36, 1}});
    case u'2':
        path = Easel::curve({0.02, 0.2}, {0.1, -0.12}, {0.68, -0.06}, {0.52, 0.36});
        path.quadTo({0.42, 0.58}, {0.02, 1});
        path.lineTo(0.56, 1);
        break;
    case u'3':
        path = Easel::curve({0.04, 0.08}, {0.5, -0.2}, {0.76, 0.4}, {0.24, 0.47});
        path.cubicTo({0.82, 0.52}, {0.56, 1.22}, {0.02, 0.92});
        break;
    case u'4': return Easel::lines({{0.44, 1}, {0.44, 0}, {-0.03, 0.72}, {0.58, 0.72}});
    case u'5':
        path = Easel::lines({{0.52, 0}, {0.08, 0}, {0.05, 0.44}});
        path.cubicTo({0.76, 0.22}, {0.72, 1.24}, {0.02, 0.93});
        break;
    case u'6': return numeralSix();
    case u'7': return Easel::lines({{0, 0}, {0.56, 0}, {0.18, 1}});
    case u'8':
        path.addEllipse({0.28, 0.23}, 0.24, 0.23);
        path.addEllipse({0.28, 0.73}, 0.28, 0.27);
        break;
    case u'9': return QTransform(-1, 0, 0, -1, 0.56, 1).map(numeralSix());
    case u'+':
        path = Easel::lines({{0.02, 0.52}, {0.54, 0.52}});
        path.addPath(Easel::lines({{0.28, 0.26}, {0.28, 0.78}}));
        break;
    default: // times
        path = Easel::lines({{0.1, 0.48}, {0.5, 0.9}});
        path.addPath(Easel::lines({{0.5, 0.48}, {0.1, 0.9}}));
    }
    return path;
}

// With its margins, for a height of 1.
QSizeF sizeOfNumber(const QString& text) {
    return {static_cast<double>(text.size() - 1) * numeralAdvance + 0.56 + 2 * numeralMargin,
            1 + 2 * numeralMargin};
}

struct NumberLine {
    QString text;
    double height;
    QColor top, bottom;
};

void drawNumber(QPainter& painter, const NumberLine& line, const Theme& theme) {
    QPainterPath path;
    for (int index = 0; index < line.text.size(); ++index)
        path.addPath(strokesOf(line.text[index]).translated(index * numeralAdvance, 0));
    painter.scale(line.height, line.height);
    painter.translate(numeralMargin + numeralSlant / 2, numeralMargin - 0.05);
    painter.shear(-numeralSlant, 0);
    Easel easel{painter, theme};
    const auto stroke = [&](const QBrush& brush, double width, double drop) {
        easel.stroke(path.translated(0, drop),
                     QPen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    const QBrush face = easel.gradientDown({0, 0, 1, 1}, {{0, line.top}, {1, line.bottom}});
    stroke(theme.outline, numeralWeight + 2 * numeralRim + 0.03, 0.035);
    stroke(theme.blocks ? QBrush(line.bottom) : face, numeralWeight, 0);
}

// One under another, centred.
QImage paintNumbers(std::initializer_list<NumberLine> lines, const Theme& theme) {
    QSizeF size(0, 0);
    for (const NumberLine& line : lines) {
        const QSizeF own = sizeOfNumber(line.text) * line.height;
        size = {std::max(size.width(), own.width()), size.height() + own.height()};
    }
    QImage image(qCeil(size.width()), qCeil(size.height()), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, !theme.blocks);
    double top = 0;
    for (const NumberLine& line : lines) {
        const QSizeF own = sizeOfNumber(line.text) * line.height;
        painter.setTransform(QTransform::fromTranslate((size.width() - own.width()) / 2, top));
        drawNumber(painter, line, theme);
        top += own.height() - line.height * 0.12;
    }
    return image;
}

NumberLine pointsLine(int points, double height) {
    return {u'+' + QString::number(points), height, Qt::white, Easel::cream};
}

} // namespace

QImage paintPoints(int points, const Theme& theme, double height) {
    return paintNumbers({pointsLine(points, height)}, theme);
}

QImage paintFeastCount(int rats, int points, const Theme& theme, double height, double heat) {
    const QColor flame(0xff7a1a);
    return paintNumbers({{u'×' + QString::number(rats), height, mixed(theme.gold, Qt::white, 0.75),
                          mixed(theme.gold, flame, heat)},
                         pointsLine(points, height * std::lerp(0.56, 0.36, heat))},
                        theme);
}

} // namespace gridchase
