#pragma once

#include "ui/art/animal.h"
#include "ui/art/rat_head.h"

#include <span>
#include <string_view>

// The pictures of charms, twists and rewards. Each has a few large shapes within 0.45 of the
// origin, so that it reads at 24 pixels.

namespace gridchase {

// It decides the frame, and its colour.
enum class EmblemFamily : std::uint8_t { Fence, Pen, Cheese, Cat, Twist, Tier, Reward };

// The things that many emblems show.
struct EmblemEasel : Easel {
    static constexpr QRgb timber = 0xf0b565;
    static constexpr QRgb steel = 0xc3cddd;
    static constexpr QRgb yellow = 0xffdb3d;
    static constexpr QRgb red = 0xf0424f;
    static constexpr QRgb leafGreen = 0x7be05a;
    static constexpr QRgb ratGrey = 0xc4bfd4;

    template <class Draw>
    void at(QPointF origin, double scale, double degrees, Draw draw) {
        drawPart(*this, origin, scale, degrees, draw);
    }
    void stake(QPointF foot, double height, double half = 0.09);
    void plank(QPointF from, QPointF to, double width = 0.14);
    // Its head is at the end of the path.
    void arrow(const QPainterPath& path, const QColor& colour = Qt::white, double width = 0.09);
    void wedge(QPointF centre, double scale, double degrees = 0);
    void rat(QPointF centre, double scale, RatLook look = RatLook::Plain,
             Aspect aspect = Aspect::Front);
    void paw(QPointF centre, double scale, double degrees, const QColor& colour);
    void sparkle(QPointF centre, double radius, const QColor& colour = Qt::white);
    void crescent(QPointF centre, double radius);
    // Three lines that trail to the left of this point.
    void speedLines(QPointF from, double length);
};

struct Emblem {
    std::string_view name; // of the charm, twist or reward
    void (*draw)(EmblemEasel&);
};

std::span<const Emblem> fenceEmblems();
std::span<const Emblem> penEmblems();
std::span<const Emblem> cheeseEmblems();
std::span<const Emblem> catEmblems();
std::span<const Emblem> twistEmblems();
std::span<const Emblem> tierEmblems();
std::span<const Emblem> rewardEmblems();

// An empty frame if none of these families has it.
Figure emblemNamed(std::string_view name, std::initializer_list<EmblemFamily> families);
void drawEmblem(Easel& easel, const Figure& figure);

} // namespace gridchase
