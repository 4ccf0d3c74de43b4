#pragma once

#include "ui/art/drawings.h"

// What the cat and the chasers share. All are seen from the south and a little above, and one that
// faces left is the mirror image of one that faces right.

namespace gridchase {

enum class Aspect : std::uint8_t { Side, Front, Back };

Aspect aspectOf(Cell look);

// One pose of a gallop.
struct Gait {
    double bob = 0;     // of the body, downward
    double tilt = 0;    // degrees, nose down
    QPointF fore, hind; // where the paws are, from where they stand
    double swing = 0;   // from -1 to 1, for tails, ears and legs that take turns
};

Gait gaitOf(int pose);

struct Coat {
    QColor fur, belly, paws;
    double girth = 0.2; // half the thickness of the body
    double legWidth = 0.11;
    bool isStriped = false;
    QColor patches; // invalid: none
};

// Like Easel::body, but lit from above.
void drawSolid(Easel& easel, std::initializer_list<QPainterPath> parts, const QColor& colour);
// It shrinks as the animal leaves the ground.
void drawShadowUnder(Easel& easel, Aspect aspect, const Gait& gait);
// A body on four legs, without head or tail.
void drawTrunk(Easel& easel, Aspect aspect, int pose, const Coat& coat);
QPointF headPlaceOf(Aspect aspect, const Gait& gait);
QPointF tailRootOf(Aspect aspect, const Gait& gait);
// A thin tail from the origin, held high.
QPainterPath raisedTail(Aspect aspect, int pose);

// Draws a part around another origin, which may be scaled and turned.
template <class Draw>
void drawPart(Easel& easel, QPointF origin, double scale, double degrees, Draw draw) {
    easel.painter.save();
    easel.painter.translate(origin);
    easel.painter.rotate(degrees);
    easel.painter.scale(scale, scale);
    draw();
    easel.painter.restore();
}

// The whole of a four-legged animal. Its head and its tail are each drawn around the origin.
template <class DrawHead, class DrawTail>
void drawAnimal(Easel& easel, Aspect aspect, int pose, const Coat& coat, DrawHead drawHead,
                DrawTail drawTail) {
    const Gait gait = gaitOf(pose);
    drawShadowUnder(easel, aspect, gait);
    if (aspect != Aspect::Back)
        drawPart(easel, tailRootOf(aspect, gait), 1, 0, drawTail);
    drawTrunk(easel, aspect, pose, coat);
    drawPart(easel, headPlaceOf(aspect, gait), 1,
             aspect == Aspect::Side ? gait.tilt / 2 : gait.swing * 3, drawHead);
    if (aspect != Aspect::Back)
        return;
    drawPart(easel, tailRootOf(aspect, gait), 1, 0, drawTail);
    // No outline parts the tail from the rump.
    easel.fill(Easel::oval(tailRootOf(aspect, gait) - QPointF(0, 0.035), 0.11, 0.07),
               coat.fur.darker(107));
}

} // namespace gridchase
