#pragma once

#include "core/model/cat_breed.h"
#include "ui/art/animal.h"

// All that tells one cat from another. Each has a shape of its own as well as a colour: Ginger has
// stripes, Soot a headband, Marble tufted ears and a bobtail, and Duchess a tiara, ruff and plume.

namespace gridchase {

inline CatBreed breedOf(const Figure& cat) {
    return catBreeds[cat.breed % catBreeds.size()].breed;
}

// With this breed's fur as the colour of the cat, and an outline that shows against the floor.
Theme themeInCoatOf(CatBreed breed, const Theme& theme);

// Its theme is in the coat of its breed.
struct CatEasel : Easel {
    CatBreed breed;
    QColor ink; // dark, which the outline need not be

    bool isStriped() const { return breed == CatBreed::Ginger; }
    QColor lineOnFur() const { return breed == CatBreed::Soot ? QColor(cream) : ink; }
    QColor irisColour() const;
    Coat coat(int girth) const;
};

struct CatHead {
    Aspect aspect;
    QPainterPath skull;
    std::array<QPointF, 2> earTips;

    double turn() const { return aspect == Aspect::Side ? 1 : 0; }
};

// In the order of drawing. The face comes last.
void drawBehindCatHead(CatEasel& easel, const CatHead& head);
void drawCatHeadMarkings(CatEasel& easel, const CatHead& head);
void drawCatHeadwear(CatEasel& easel, const CatHead& head);

void drawCatTail(CatEasel& easel, const QPainterPath& tail);

} // namespace gridchase
