#include "ui/art/drawings.h"

namespace gridchase {

// Seen from above. A wary rat is thin and bristling, with great ears and staring eyes.
void drawRat(Easel& easel, const Figure& figure) {
    const bool isWary = figure.kind == Figure::Kind::WaryRat;
    const QColor fur = isWary ? easel.theme.waryRat : easel.theme.rat;
    const double sway = figure.pose == 0 ? 1 : -1;
    easel.fill(Easel::oval({0, 0.08}, 0.3, 0.26), QColor(0, 0, 0, 35));
    easel.painter.setTransform(Easel::turnedTo(figure.look), true);

    const QPainterPath tail =
        Easel::curve({-0.28, 0}, {-0.46, sway * 0.2}, {-0.52, -sway * 0.2}, {-0.68, sway * 0.04});
    easel.stroke(tail, easel.theme.outline, 0.1);
    easel.stroke(tail, Easel::pink, 0.055);
    for (const double side : {-1.0, 1.0})
        easel.fill(Easel::oval({-0.16 + side * sway * 0.05, side * 0.25}, 0.07, 0.045),
                   Easel::pink);

    QPainterPath snout({0.05, -0.17});
    snout.quadTo({0.32, -0.16}, {0.47, 0});
    snout.quadTo({0.32, 0.16}, {0.05, 0.17});
    const QPainterPath bristling = Easel::polygon({{0.1, -0.14},
                                                   {-0.12, -0.25},
                                                   {-0.12, -0.16},
                                                   {-0.3, -0.21},
                                                   {-0.26, -0.1},
                                                   {-0.39, 0},
                                                   {-0.26, 0.1},
                                                   {-0.3, 0.21},
                                                   {-0.12, 0.16},
                                                   {-0.12, 0.25},
                                                   {0.1, 0.14}});
    easel.body({isWary ? bristling : Easel::oval({-0.08, 0}, 0.28, 0.215), snout}, fur);
    easel.fill(Easel::oval({-0.13, 0}, 0.15, isWary ? 0.04 : 0.1),
               isWary ? fur.darker(150) : fur.lighter(114));

    for (const double side : {-1.0, 1.0}) {
        const double ear = isWary ? 0.14 : 0.09;
        const QPointF root(0.08, side * (0.1 + ear));
        easel.body({Easel::oval(root, ear, ear)}, fur);
        easel.fill(Easel::oval(root, ear * 0.65, ear * 0.65), Easel::pink);
        if (isWary)
            easel.eye({0.28, side * 0.08}, 0.06, {1, 0});
        else
            easel.fill(Easel::oval({0.28, side * 0.065}, 0.036, 0.036), easel.theme.outline);
    }
    easel.fill(Easel::oval({0.48, 0}, 0.05, 0.05), QColor(0xe8618c));
}

void drawAlarm(Easel& easel) {
    easel.body({Easel::polygon({{0.27, -0.69}, {0.43, -0.69}, {0.35, -0.42}}),
                Easel::oval({0.35, -0.28}, 0.05, 0.05)},
               QColor(0xffd83d));
}

} // namespace gridchase
