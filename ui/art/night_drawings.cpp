#include "ui/art/night_drawings.h"

#include "core/night/boss.h"
#include "ui/art/emblems.h"

namespace gridchase {
namespace {

void drawBossFace(Easel& easel, const Figure& face) {
    const BossKind* kind = bossKinds[face.breed % bossKinds.size()];
    const Figure head{.look = {0, 1}, .isDazed = face.isDazed};
    if (kind == &ramBoss)
        drawPart(easel, {0, 0.06}, 1.1, 0, [&] { drawRamHead(easel, head); });
    else if (kind == &congaBoss)
        drawPart(easel, {0, 0.2}, 1.15, 0, [&] { drawCongaHead(easel, head); });
    else
        drawPart(easel, {0, 0.16}, 1.2, 0, [&] { drawGreatKingHead(easel, head); });
}

} // namespace

void drawNightFigure(Easel& easel, const Figure& figure) {
    if (figure.look.x < 0)
        easel.painter.scale(-1, 1);
    switch (figure.kind) {
    case Figure::Kind::Decoy: drawDecoy(easel); break;
    case Figure::Kind::IronPost: drawIronPost(easel); break;
    case Figure::Kind::FeastSite: drawFeastSite(easel, figure); break;
    case Figure::Kind::Strain: drawStrain(easel); break;
    case Figure::Kind::LostWedge: drawLostWedge(easel); break;
    case Figure::Kind::BurstHole: drawBurstHole(easel); break;
    case Figure::Kind::CutMark: drawCutMark(easel); break;
    case Figure::Kind::Scissors: drawScissors(easel); break;
    case Figure::Kind::Ram: drawRam(easel, figure); break;
    case Figure::Kind::Conga: drawCongaLeader(easel, figure); break;
    case Figure::Kind::Dancer: drawDancer(easel, figure); break;
    case Figure::Kind::GreatKing: drawGreatKing(easel, figure); break;
    case Figure::Kind::BossFace: drawBossFace(easel, figure); break;
    case Figure::Kind::Emblem: drawEmblem(easel, figure); break;
    default: break;
    }
}

void drawNightFigureInDots(Easel& easel, const Figure& figure) {
    // Even numbers, so that the edges of a cell lie between dots.
    const int dotsPerCell =
        figure.kind == Figure::Kind::Emblem || figure.kind == Figure::Kind::BossFace ? 20 : 12;
    const int side = qRound(dotsPerCell * figureReach);
    QImage dots(side, side, QImage::Format_ARGB32_Premultiplied);
    dots.fill(Qt::transparent);
    QPainter painter(&dots);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(dotsPerCell, dotsPerCell);
    Easel coarse{painter, easel.theme};
    drawNightFigure(coarse, figure);
    painter.end();
    easel.painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    easel.painter.drawImage(QRectF(-figureReach / 2, -figureReach / 2, figureReach, figureReach),
                            dots);
}

} // namespace gridchase
