#pragma once

#include "ui/art/animal.h"

// The figures that only Night Watch has.

namespace gridchase {

constexpr bool isNightKind(Figure::Kind kind) {
    return kind >= Figure::Kind::Decoy;
}

void drawNightFigure(Easel& easel, const Figure& figure);
// For the retro theme: the same drawing in coarse dots.
void drawNightFigureInDots(Easel& easel, const Figure& figure);

void drawDecoy(Easel& easel);
void drawIronPost(Easel& easel);
void drawFeastSite(Easel& easel, const Figure& figure);
void drawStrain(Easel& easel);
void drawLostWedge(Easel& easel);
void drawBurstHole(Easel& easel);
void drawCutMark(Easel& easel);
void drawScissors(Easel& easel);
// Level, around the origin, and this long.
QPainterPath boneShape(double length);

// Bosses face right, to the front or away. Their heads are drawn around the origin.
void drawRam(Easel& easel, const Figure& figure);
void drawRamHead(Easel& easel, const Figure& figure);
void drawCongaLeader(Easel& easel, const Figure& figure);
void drawCongaHead(Easel& easel, const Figure& figure);
void drawDancer(Easel& easel, const Figure& figure);
void drawGreatKing(Easel& easel, const Figure& figure);
void drawGreatKingHead(Easel& easel, const Figure& figure);

} // namespace gridchase
