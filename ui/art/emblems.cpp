#include "ui/art/emblems.h"

namespace gridchase {
namespace {

void drawMedallion(Easel& easel, const QColor& ground) {
    drawSolid(easel, {Easel::oval({}, 0.56, 0.56)}, 0xf2c14e);
    easel.fill(Easel::oval({}, 0.505, 0.505), ground.darker(210));
    easel.paint(Easel::oval({0, 0.006}, 0.485, 0.482),
                easel.gradientDown({-0.5, -0.5, 1, 1},
                                   {{0, ground.darker(125)}, {1, ground.lighter(112)}}));
}

void drawShield(Easel& easel, const QColor& ground) {
    QPainterPath shield({0, -0.57});
    shield.quadTo({0.26, -0.47}, {0.52, -0.49});
    shield.cubicTo({0.58, 0.1}, {0.46, 0.42}, {0, 0.6});
    shield.cubicTo({-0.46, 0.42}, {-0.58, 0.1}, {-0.52, -0.49});
    shield.quadTo({-0.26, -0.47}, {0, -0.57});
    drawSolid(easel, {shield}, EmblemEasel::steel);
    easel.paint(QTransform::fromScale(0.89, 0.89).map(shield),
                easel.gradientDown({-0.5, -0.5, 1, 1},
                                   {{0, ground.darker(130)}, {1, ground.lighter(115)}}));
}

struct EmblemFamilyRow {
    std::span<const Emblem> (*emblems)();
    void (*drawFrame)(Easel&, const QColor&);
    QRgb ground;
    double scale; // of the picture in the frame
};

// In the order of the enum.
constexpr std::array<EmblemFamilyRow, 7> emblemFamilies{
    {{fenceEmblems, drawMedallion, 0x1f8f8a, 1},
     {penEmblems, drawMedallion, 0x7650c8, 1},
     {cheeseEmblems, drawMedallion, 0x2f6fd0, 1},
     {catEmblems, drawMedallion, 0xb8305e, 1},
     {twistEmblems, drawShield, 0x8a3040, 0.92},
     {tierEmblems, drawShield, 0x38428f, 0.92},
     {rewardEmblems, nullptr, 0, 1.2}}};

} // namespace

Figure emblemNamed(std::string_view name, std::initializer_list<EmblemFamily> families) {
    Figure figure{Figure::Kind::Emblem};
    for (const EmblemFamily family : families) {
        figure.pose = static_cast<std::uint8_t>(family);
        const std::span<const Emblem> emblems = emblemFamilies[figure.pose].emblems();
        figure.breed = static_cast<std::uint8_t>(std::ranges::find(emblems, name, &Emblem::name) -
                                                 emblems.begin());
        if (figure.breed < emblems.size())
            break;
    }
    return figure;
}

void drawEmblem(Easel& easel, const Figure& figure) {
    const EmblemFamilyRow& family = emblemFamilies[figure.pose % emblemFamilies.size()];
    if (family.drawFrame != nullptr)
        family.drawFrame(easel, family.ground);
    easel.painter.scale(family.scale, family.scale);
    EmblemEasel inFrame{easel};
    if (figure.breed < family.emblems().size())
        family.emblems()[figure.breed].draw(inFrame);
}

void EmblemEasel::stake(QPointF foot, double height, double half) {
    const double shoulder = half * 1.2 - height;
    body({polygon({{-half, 0}, {-half, shoulder}, {0, -height}, {half, shoulder}, {half, 0}})
              .translated(foot)},
         timber);
    fill(polygon({{half * 0.3, 0}, {half * 0.3, half * 0.36 - height}, {half, shoulder}, {half, 0}})
             .translated(foot),
         QColor(timber).darker(120));
}

void EmblemEasel::plank(QPointF from, QPointF to, double width) {
    const QLineF line(from, to);
    at(from, 1, -line.angle(), [&] {
        body({box({0, -width / 2, line.length(), width}, 0.015)}, timber);
        fill(box({0, width * 0.2, line.length(), width * 0.3}), QColor(timber).darker(120));
    });
}

void EmblemEasel::arrow(const QPainterPath& path, const QColor& colour, double width) {
    const QPointF end = path.currentPosition();
    const QPainterPath head =
        QTransform::fromTranslate(end.x(), end.y())
            .rotate(-path.angleAtPercent(1))
            .map(polygon({{-0.02, -width * 1.45}, {width * 1.7, 0}, {-0.02, width * 1.45}}));
    stroke(head, theme.outline, 2 * outlineWidth);
    limb(path, colour, width);
    fill(head, colour);
}

void EmblemEasel::wedge(QPointF centre, double scale, double degrees) {
    const QTransform place =
        QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).scale(scale, scale);
    const QPainterPath top = place.map(polygon({{-0.3, 0}, {0.1, -0.26}, {0.3, -0.08}}));
    body({place.map(polygon({{-0.3, 0}, {0.3, -0.08}, {0.3, 0.2}, {-0.3, 0.24}})), top}, 0xffc928);
    fill(top, QColor(0xffeb94));
    for (const auto& [hole, radius] : {std::pair(QPointF(0.13, 0.06), 0.07), {{-0.12, 0.12}, 0.05}})
        fill(place.map(oval(hole, radius, radius)), QColor(0xd98500));
}

void EmblemEasel::rat(QPointF centre, double scale, RatLook look, Aspect aspect) {
    at(centre, scale, 0, [&] { drawRatHead(*this, {ratGrey, aspect, look}); });
}

void EmblemEasel::paw(QPointF centre, double scale, double degrees, const QColor& colour) {
    at(centre, scale, degrees, [&] {
        body({oval({0, 0.12}, 0.19, 0.15), oval({-0.23, -0.05}, 0.07, 0.09),
              oval({-0.09, -0.18}, 0.07, 0.1), oval({0.09, -0.18}, 0.07, 0.1),
              oval({0.23, -0.05}, 0.07, 0.09)},
             colour);
    });
}

void EmblemEasel::sparkle(QPointF centre, double radius, const QColor& colour) {
    QPainterPath star(centre + QPointF(0, -radius));
    for (const QPointF tip : {QPointF(radius, 0), {0, radius}, {-radius, 0}, {0, -radius}})
        star.quadTo(centre, centre + tip);
    stroke(star, colour, 0.025);
    fill(star, colour);
}

void EmblemEasel::crescent(QPointF centre, double radius) {
    QPainterPath moon({0.3, -0.95});
    moon.cubicTo({-1.4, -1.15}, {-1.4, 1.2}, {0.15, 1});
    moon.quadTo({0.7, 0.9}, {0.95, 0.35});
    moon.cubicTo({0, 0.8}, {-0.5, -0.35}, {0.3, -0.95});
    body({QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(moon)},
         0xffeb94);
}

void EmblemEasel::speedLines(QPointF from, double length) {
    for (const double y : {-0.15, 0.0, 0.15})
        stroke(lines({from + QPointF(0, y), from + QPointF(y == 0 ? -length : -length * 0.65, y)}),
               Qt::white, 0.055);
}

} // namespace gridchase
