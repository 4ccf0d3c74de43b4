#include "ui/art/cat_head.h"

namespace gridchase {
namespace {

constexpr QRgb collarRed = 0xe0314f;

// It sits up and faces the player when the level has ended.
bool sitsUp(const Figure& cat) {
    return cat.mood == Figure::Mood::Cheering || cat.mood == Figure::Mood::Sad;
}

Aspect aspectOfCat(const Figure& cat) {
    return sitsUp(cat) ? Aspect::Front : aspectOf(cat.look);
}

QPointF headPlaceOfCat(const Figure& cat) {
    if (sitsUp(cat))
        return {0, cat.mood == Figure::Mood::Cheering ? -0.22 : -0.04};
    return headPlaceOf(aspectOf(cat.look), gaitOf(cat.pose));
}

bool isMirrored(const Figure& cat) {
    return cat.look.x < 0 && !sitsUp(cat);
}

void drawCatArm(Easel& easel, QPointF shoulder, QPointF paw) {
    const QPainterPath pad = Easel::oval(paw, 0.085, 0.085);
    easel.stroke(pad, easel.theme.outline, 2 * Easel::outlineWidth);
    easel.limb(Easel::lines({shoulder, paw}), easel.theme.cat, 0.11);
    easel.fill(pad, Easel::cream);
    easel.fill(Easel::oval(paw + QPointF(0, 0.01), 0.042, 0.036), Easel::pink);
}

// On its hind legs, with both paws in the air.
void drawCheeringCat(CatEasel& easel, const Figure& cat) {
    const double wide = easel.coat(cat.girth).girth + 0.04;
    easel.groundShadow();
    drawCatTail(easel, Easel::curve({0.1, 0.3}, {0.5, 0.44}, {0.6, 0.3}, {0.54, 0.1}));
    for (const double side : {-1.0, 1.0}) {
        drawCatArm(easel, {side * 0.17, 0.1}, {side * 0.53, -0.24});
        easel.body({Easel::oval({side * 0.17, 0.42}, 0.11, 0.06)}, Easel::cream);
    }
    drawSolid(easel, {Easel::oval({0, 0.17}, wide, 0.23)}, easel.theme.cat);
    easel.fill(Easel::oval({0, 0.22}, wide * 0.62, 0.16), Easel::cream);
    drawPart(easel, headPlaceOfCat(cat), 1, -5,
             [&] { drawCatHead(easel, Aspect::Front, CatLook::Cheering); });
}

void drawSadCat(CatEasel& easel, const Figure& cat) {
    easel.groundShadow();
    drawCatTail(easel, Easel::curve({0.1, 0.3}, {0.3, 0.3}, {0.36, 0.46}, {0.58, 0.42}));
    drawTrunk(easel, Aspect::Front, 0, easel.coat(cat.girth));
    drawPart(easel, headPlaceOfCat(cat), 1, 6, [&] {
        drawCatHead(easel, Aspect::Front, CatLook::Sad);
        easel.fill(Easel::oval({-0.2, 0.11}, 0.035, 0.055), QColor(0x5ec8ff));
    });
}

void drawLiveCat(CatEasel& easel, const Figure& figure) {
    if (sitsUp(figure)) {
        (figure.mood == Figure::Mood::Sad ? drawSadCat : drawCheeringCat)(easel, figure);
        return;
    }
    if (isMirrored(figure))
        easel.painter.scale(-1, 1);
    const Aspect aspect = aspectOf(figure.look);
    CatLook look = figure.mood == Figure::Mood::Gaping ? CatLook::Gaping : CatLook::Hungry;
    if (figure.mood == Figure::Mood::Swallowing)
        look = CatLook::Swallowing;
    drawAnimal(
        easel, aspect, figure.pose, easel.coat(figure.girth),
        [&] { drawCatHead(easel, aspect, look); },
        [&] { drawCatTail(easel, raisedTail(aspect, figure.pose)); });
}

// Knocked onto its back, with all four paws in the air.
void drawCaughtCat(CatEasel& easel) {
    easel.fill(Easel::oval({0, 0.42}, 0.56, 0.11), QColor(0, 0, 0, 60));
    drawCatTail(easel, Easel::lines({{-0.36, 0.3}, {-0.48, 0.4}, {-0.53, 0.28}, {-0.6, 0.38}}));
    drawCatArm(easel, {-0.22, 0.15}, {-0.3, -0.2});
    drawCatArm(easel, {0, 0.15}, {0.04, -0.27});
    drawSolid(easel, {Easel::oval({-0.14, 0.23}, 0.32, 0.19)}, easel.theme.cat);
    easel.fill(Easel::oval({-0.14, 0.15}, 0.22, 0.1), Easel::cream);
    drawCatArm(easel, {-0.34, 0.18}, {-0.5, -0.07});
    drawCatArm(easel, {-0.1, 0.2}, {-0.13, -0.1});
    drawPart(easel, {0.21, 0.14}, 0.9, 16,
             [&] { drawCatHead(easel, Aspect::Front, CatLook::Stunned); });
    for (const auto& [at, size] : {std::pair(QPointF(0.26, -0.4), 0.12), {{0.52, -0.24}, 0.09}}) {
        easel.stroke(fivePointedStar(at, size), easel.theme.outline, 0.06);
        easel.fill(fivePointedStar(at, size), easel.theme.gold);
    }
}

void drawCatPortrait(CatEasel& easel, Figure::Mood mood) {
    const CatLook look = mood == Figure::Mood::Sad ? CatLook::Sad : CatLook::Hungry;
    drawPart(easel, {0, 0.1}, 1.36, 0, [&] { drawCatHead(easel, Aspect::Front, look); });
}

} // namespace

void drawCat(Easel& easel, const Figure& figure) {
    const Theme coated = themeInCoatOf(breedOf(figure), easel.theme);
    CatEasel catEasel{{easel.painter, coated}, breedOf(figure), easel.theme.outline};
    if (figure.kind == Figure::Kind::CaughtCat)
        drawCaughtCat(catEasel);
    else if (figure.kind == Figure::Kind::CatFace)
        drawCatPortrait(catEasel, figure.mood);
    else
        drawLiveCat(catEasel, figure);
}

QPointF mouthOf(const Figure& cat) {
    const QPointF mouth = headPlaceOfCat(cat) + mouthOnCatHead(aspectOfCat(cat));
    return QPointF(isMirrored(cat) ? -mouth.x() : mouth.x(), mouth.y()) * swellOf(cat);
}

// A rat's tail and rump hang out of the mouth. From behind only the tail shows, past one cheek.
void drawMouthful(Easel& easel, const Figure& cat) {
    if (isMirrored(cat))
        easel.painter.scale(-1, 1);
    const Aspect aspect = aspectOfCat(cat);
    const double swing = gaitOf(cat.pose).swing * 0.04;
    easel.painter.translate(headPlaceOfCat(cat));
    if (aspect == Aspect::Back) {
        easel.limb(Easel::curve({-0.4, -0.06}, {-0.66, -0.14}, {-0.46, 0.2}, {-0.62, 0.28 + swing}),
                   Easel::pink, 0.05);
        return;
    }
    easel.painter.translate(mouthOnCatHead(aspect));
    easel.limb(aspect == Aspect::Side
                   ? Easel::curve({}, {0.32, 0}, {0.08, 0.3}, {0.26, 0.38 + swing})
                   : Easel::curve({}, {0.04, 0.3}, {-0.3, 0.08}, {-0.42, 0.3 + swing}),
               Easel::pink, 0.05);
    easel.body({Easel::oval({0, 0.02}, 0.095, 0.065)}, easel.theme.rat);
}

// The collar follows the edge of the head.
void drawWornBell(Easel& easel, const Figure& cat) {
    if (isMirrored(cat))
        easel.painter.scale(-1, 1);
    const Aspect aspect = aspectOfCat(cat);
    easel.painter.translate(headPlaceOfCat(cat));
    const bool isUnderJaw = cat.mood == Figure::Mood::Gaping && aspect != Aspect::Back;
    if (!isUnderJaw)
        easel.limb(aspect == Aspect::Side
                       ? Easel::curve({-0.3, 0.22}, {-0.22, 0.32}, {-0.08, 0.34}, {0.08, 0.33})
                       : Easel::curve({-0.2, 0.28}, {-0.1, 0.35}, {0.1, 0.35}, {0.2, 0.28}),
                   collarRed, 0.05);
    easel.painter.translate(aspect == Aspect::Back ? -0.27 : gaitOf(cat.pose).swing * 0.02,
                            isUnderJaw ? 0.51 : 0.39);
    easel.body({Easel::oval({}, 0.085, 0.085)}, easel.theme.gold);
    easel.stroke(Easel::lines({{0, 0.025}, {0, 0.08}}), easel.theme.outline, 0.03);
    easel.fill(Easel::oval({-0.03, -0.03}, 0.026, 0.022), Qt::white);
}

} // namespace gridchase
