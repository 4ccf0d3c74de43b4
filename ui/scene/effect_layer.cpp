#include "ui/scene/effect_layer.h"

#include <QPainterPath>
#include <numbers>

namespace gridchase {
namespace {

// What a fish or a win is worth does not vary.
bool showsPoints(const Event& event) {
    return event.points > 0 && event.kind != Event::Kind::FishEaten &&
           event.kind != Event::Kind::Won;
}

} // namespace

EffectLayer::Style EffectLayer::styleOf(Event::Kind kind) const {
    switch (kind) {
    case Event::Kind::RatEaten: return {theme().accent, 1.1, 8, 650, false};
    case Event::Kind::PennedRatEaten: return {theme().exit, 1.7, 12, 800, true};
    case Event::Kind::FishEaten: return {theme().fish, 1.0, 7, 550, false};
    case Event::Kind::RatBounced: return {theme().text, 0.6, 5, 260, false};
    case Event::Kind::FenceBuilt: return {theme().muted, 0.7, 4, 240, false};
    case Event::Kind::FenceCrumbled: return {theme().wood, 0.8, 6, 420, false};
    case Event::Kind::Won: return {theme().exit, 4.0, 26, 850, true};
    case Event::Kind::WaveBegan: return {theme().danger, 1.3, 0, 500, true};
    case Event::Kind::PenShut: return {theme().exit, 2.6, 0, 380, true};
    case Event::Kind::Gulped: return {theme().gold, 1.2, 7, 600, false};
    case Event::Kind::Gnawed: return {theme().wood, 0.6, 4, 260, false};
    case Event::Kind::CheeseTaken:
    case Event::Kind::CheeseReturned: return {theme().cheese, 0.9, 6, 380, false};
    case Event::Kind::CheeseLost: return {theme().danger, 1.6, 8, 600, true};
    case Event::Kind::CatnipEaten: return {theme().catnip, 3.0, 16, 700, true};
    case Event::Kind::BellTaken: return {theme().gold, 3.0, 0, 800, true};
    case Event::Kind::ChaserBumped: return {theme().catnip, 1.7, 10, 700, true};
    case Event::Kind::Robbed:
    case Event::Kind::Caught:
    case Event::Kind::TimeUp: break;
    }
    return {theme().danger, 2.4, 12, 700, true};
}

void EffectLayer::add(const Events& events, int msApart) {
    constexpr int mostEffects = 30;
    int delayMs = 0;
    for (Event event : events) {
        // Numbers side by side would be drawn over each other, so the latest takes up the others.
        for (Effect& effect : effects_)
            if (showsPoints(event) && effect.event.kind == event.kind &&
                axisDistance(effect.event.cell, event.cell) <= 2)
                event.points =
                    std::min(limits::counter, event.points + std::exchange(effect.event.points, 0));
        const bool isRepeat = std::ranges::any_of(effects_, [&](const Effect& effect) {
            return effect.event.kind == event.kind && effect.event.cell == event.cell;
        });
        if (showsPoints(event) || !(isRepeat || scenery().look.reducedMotion))
            effects_.append({event, random_.below(360) * std::numbers::pi / 180, -delayMs});
        delayMs += msApart;
        if (effects_.size() > mostEffects)
            effects_.removeFirst();
    }
}

void EffectLayer::age(int milliseconds) {
    for (Effect& effect : effects_)
        effect.ageMs += milliseconds;
    effects_.removeIf(
        [&](const Effect& effect) { return effect.ageMs >= styleOf(effect.event.kind).lifeMs; });
}

QRegion EffectLayer::refresh() {
    QRegion now;
    for (const Effect& effect : std::as_const(effects_)) {
        double margin = camera().cellSize() * styleOf(effect.event.kind).reach;
        if (showsPoints(effect.event))
            margin = std::max(margin, camera().cellSize() + scenery().scaled(56));
        now +=
            camera().rectOf(effect.event.cell).marginsAdded(QMarginsF() + margin).toAlignedRect();
    }
    return std::exchange(covered_, now) + now;
}

void EffectLayer::drawBurst(QPainter& painter, const Effect& effect, double progress) const {
    const Style style = styleOf(effect.event.kind);
    const QPointF centre = camera().centreOf(effect.event.cell);
    const double radius = camera().cellSize() * style.reach * (1 - std::pow(1 - progress, 3));
    if (style.hasRing) {
        painter.setPen(pen(faded(style.colour, 0.8 * (1 - progress)), 0.2 * (1 - progress)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius, radius);
    }
    const bool isConfetti = effect.event.kind == Event::Kind::Won;
    const double size = camera().cellSize() * (isConfetti ? 0.2 : 0.12) * (1 - progress);
    painter.setPen(Qt::NoPen);
    for (int spark = 0; spark < style.sparks; ++spark) {
        const double angle = effect.spin + spark * 2 * std::numbers::pi / style.sparks;
        const double reach = radius * (1 - 0.2 * (spark % 3));
        painter.setBrush(isConfetti ? theme().chasers.value(spark % 5, theme().cat) : style.colour);
        painter.drawEllipse(centre + QPointF(std::cos(angle), std::sin(angle)) * reach, size, size);
    }
}

// Outlined, to be read over anything. They grow as a feast goes on.
QImage EffectLayer::paintPoints(const Event& event) const {
    const double outline = scenery().scaled(4);
    QPainterPath text;
    text.addText({}, scenery().font(std::min(24, 16 + event.count / 2)),
                 u'+' + QString::number(event.points));
    const QRectF box = text.boundingRect().marginsAdded(QMarginsF() + outline);
    QImage image(box.size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    painter.strokePath(text,
                       QPen(theme().window, outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, theme().text);
    return image;
}

void EffectLayer::drawPoints(QPainter& painter, Effect& effect, double progress) const {
    if (effect.points.isNull())
        effect.points = paintPoints(effect.event);
    const double rise = scenery().look.reducedMotion ? 0 : scenery().scaled(24) * progress;
    QRect box = effect.points.rect();
    box.moveCenter((camera().centreOf(effect.event.cell) -
                    QPointF(0, camera().cellSize() * 0.6 + scenery().scaled(8) + rise))
                       .toPoint());
    painter.setOpacity(std::min(1.0, 3 * (1 - progress)));
    painter.drawImage(box.topLeft(), effect.points);
    painter.setOpacity(1);
}

void EffectLayer::draw(QPainter& painter, QRect /*exposed*/) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (Effect& effect : effects_) {
        const double progress = 1.0 * effect.ageMs / styleOf(effect.event.kind).lifeMs;
        if (progress >= 0 && !scenery().look.reducedMotion)
            drawBurst(painter, effect, progress);
        if (showsPoints(effect.event))
            drawPoints(painter, effect, progress);
    }
}

} // namespace gridchase
