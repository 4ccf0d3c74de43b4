#pragma once

#include "ui/art/animal.h"

// The head of a rat that is seen as the cat is, and not from above: a boss, a dancer or an emblem.

namespace gridchase {

enum class RatLook : std::uint8_t {
    Plain,
    Haughty,
    Glad,
    Fierce,
    Furious,
    Worried,
    Haggard,
    Dazed
};

struct RatHead {
    QColor fur;
    Aspect aspect = Aspect::Front;
    RatLook look = RatLook::Plain;
    double earRadius = 0.15;

    double turn() const { return aspect == Aspect::Side ? 1 : 0; }
    QPointF nose() const { return aspect == Aspect::Side ? QPointF(0.44, 0.07) : QPointF(0, 0.13); }
};

// Around the origin, and about 0.55 across without its ears.
void drawRatHead(Easel& easel, const RatHead& head);
// From the origin, curling up behind a rat that faces right.
void drawRatTail(Easel& easel, double swing);

} // namespace gridchase
