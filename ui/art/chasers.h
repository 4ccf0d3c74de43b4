#pragma once

#include "ui/art/animal.h"

namespace gridchase {

// How a chaser of any breed carries itself.
struct Bearing {
    QColor colour;
    Aspect aspect;
    int pose;
    bool isScared;
    bool isDazed;

    Gait gait() const { return gaitOf(pose); }
    // 1 from the side, and otherwise 0.
    double turn() const { return aspect == Aspect::Side ? 1 : 0; }
    bool isFierce() const { return !isScared && !isDazed; }
};

// It glares under a brow that rises toward `side`, stares in fear, or spins in a daze.
void drawChaserEye(Easel& easel, QPointF centre, double radius, double side,
                   const Bearing& bearing);

void drawCyclops(Easel& easel, const Bearing& bearing);
void drawGhost(Easel& easel, const Bearing& bearing);
void drawHound(Easel& easel, const Bearing& bearing);
void drawSpider(Easel& easel, const Bearing& bearing);
void drawFox(Easel& easel, const Bearing& bearing);
void drawBat(Easel& easel, const Bearing& bearing);
void drawRobot(Easel& easel, const Bearing& bearing);

} // namespace gridchase
