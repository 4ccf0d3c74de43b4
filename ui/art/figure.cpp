#include "ui/art/figure.h"

#include "core/strategies/strategy.h"
#include "ui/art/night_drawings.h"

namespace gridchase {
namespace {

void drawInFull(Easel& easel, const Figure& figure) {
    switch (figure.kind) {
    case Figure::Kind::Cat:
    case Figure::Kind::CaughtCat:
    case Figure::Kind::CatFace: drawCat(easel, figure); break;
    case Figure::Kind::Rat:
    case Figure::Kind::WaryRat: drawRat(easel, figure); break;
    case Figure::Kind::Gnawer: drawGnawer(easel, figure); break;
    case Figure::Kind::King: drawKing(easel, figure); break;
    case Figure::Kind::Alarm: drawAlarm(easel); break;
    case Figure::Kind::Chaser: drawChaser(easel, figure); break;
    case Figure::Kind::Fish: drawFish(easel); break;
    case Figure::Kind::Exit: drawExit(easel, figure.pose != 0); break;
    case Figure::Kind::Plank: drawPlank(easel, figure); break;
    case Figure::Kind::Post: drawFallingPost(easel); break;
    case Figure::Kind::PostHole: drawPostHole(easel); break;
    case Figure::Kind::Hole: drawHole(easel, figure.pose != 0); break;
    case Figure::Kind::Cheese: drawCheese(easel, figure.pose); break;
    case Figure::Kind::Plate: drawPlate(easel); break;
    case Figure::Kind::Wedge: drawWedge(easel); break;
    case Figure::Kind::Catnip: drawCatnip(easel); break;
    case Figure::Kind::Bell: drawBell(easel); break;
    case Figure::Kind::WornBell: drawWornBell(easel, figure); break;
    case Figure::Kind::Mouthful: drawMouthful(easel, figure); break;
    case Figure::Kind::Fright: drawFright(easel); break;
    case Figure::Kind::Daze: drawDaze(easel, figure.pose); break;
    case Figure::Kind::Star: drawStar(easel, figure.pose != 0); break;
    case Figure::Kind::Medal: drawMedal(easel, figure); break;
    case Figure::Kind::Track: drawTrack(easel, figure); break;
    default: drawNightFigure(easel, figure); break;
    }
}

} // namespace

std::uint64_t Figure::key() const {
    std::uint64_t packed = 0;
    for (const std::uint8_t part : {static_cast<std::uint8_t>(kind), links, pose, breed})
        packed = packed << 8U | part;
    for (const int part : {look.x + 1, look.y + 1, (isScared ? 1 : 0) + (isDazed ? 2 : 0)})
        packed = packed << 2U | static_cast<unsigned>(part);
    for (const unsigned part : {girth, shrink, static_cast<std::uint8_t>(mood)})
        packed = packed << 4U | part;
    return packed;
}

Figure::Kind figureKindOf(Piece piece) {
    switch (piece) {
    case Piece::Cat: return Figure::Kind::Cat;
    case Piece::Rat: return Figure::Kind::Rat;
    case Piece::WaryRat: return Figure::Kind::WaryRat;
    case Piece::Chaser: return Figure::Kind::Chaser;
    case Piece::Fish: return Figure::Kind::Fish;
    case Piece::Hole: return Figure::Kind::Hole;
    case Piece::Cheese: return Figure::Kind::Cheese;
    case Piece::Catnip: return Figure::Kind::Catnip;
    case Piece::Bell: return Figure::Kind::Bell;
    case Piece::Gnawer: return Figure::Kind::Gnawer;
    case Piece::King: return Figure::Kind::King;
    case Piece::Exit: break;
    }
    return Figure::Kind::Exit;
}

Figure iconOf(Figure::Kind kind) {
    if (kind == Figure::Kind::Cheese)
        return {.kind = kind, .pose = Figure::wedgesInWheel};
    if (kind == Figure::Kind::Cat)
        return {Figure::Kind::CatFace, {0, 1}};
    return {kind};
}

Figure chaserFigure(const Strategy* strategy, Cell look, int pose) {
    return {Figure::Kind::Chaser, look, static_cast<std::uint8_t>(pose),
            static_cast<std::uint8_t>(rowOf(strategy))};
}

QList<Figure> scaredChasers(Cell look) {
    QList<Figure> figures;
    for (const Strategy* strategy : aimingStrategies())
        figures.emplace_back(chaserFigure(strategy, look)).isScared = true;
    return figures;
}

Figure starFigure(bool isWon) {
    return {.kind = Figure::Kind::Star, .pose = static_cast<std::uint8_t>(isWon)};
}

QColor colourOf(const Figure& figure, const Theme& theme) {
    switch (figure.kind) {
    case Figure::Kind::Cat:
    case Figure::Kind::CatFace: return theme.cat;
    case Figure::Kind::Rat: return theme.rat;
    case Figure::Kind::WaryRat: return theme.waryRat;
    case Figure::Kind::Gnawer: return theme.gnawer;
    case Figure::Kind::Ram:
    case Figure::Kind::Conga:
    case Figure::Kind::GreatKing:
    case Figure::Kind::King: return theme.king;
    case Figure::Kind::Dancer: return figure.breed == 0 ? theme.king : theme.gold;
    case Figure::Kind::Chaser:
        return mixed(theme.chasers.value(figure.breed), QColor(0xcfe4ff),
                     figure.isScared ? 0.85 : 0);
    case Figure::Kind::Fish: return theme.fish;
    case Figure::Kind::Exit:
        return figure.pose == 0 ? theme.exit : mixed(theme.exit, theme.muted, 0.7);
    case Figure::Kind::Post:
    case Figure::Kind::PostHole:
    case Figure::Kind::Plank: return theme.wood.darker(100 + 25 * figure.pose);
    case Figure::Kind::Hole: return figure.pose == 0 ? theme.muted : theme.danger;
    case Figure::Kind::Cheese:
    case Figure::Kind::Decoy:
    case Figure::Kind::Wedge: return theme.cheese;
    case Figure::Kind::IronPost: return theme.muted;
    case Figure::Kind::FeastSite:
    case Figure::Kind::Plate: return mixed(theme.floor, theme.muted, 0.6);
    case Figure::Kind::Catnip: return theme.catnip;
    case Figure::Kind::Bell:
    case Figure::Kind::WornBell:
    case Figure::Kind::CutMark:
    case Figure::Kind::Daze: return theme.gold;
    case Figure::Kind::Star:
        return figure.pose == 0 ? mixed(theme.floor, theme.muted, 0.45) : theme.gold;
    case Figure::Kind::Medal:
        return QList{mixed(theme.floor, theme.muted, 0.45), QColor(0xc98549), QColor(0xc4cdd8),
                     theme.gold}
            .value(figure.pose);
    case Figure::Kind::Mouthful: return Easel::pink;
    case Figure::Kind::Fright: return theme.fish;
    case Figure::Kind::Track:
        return mixed(theme.floor, theme.danger, figure.pose == Figure::faintTrack ? 0.4 : 0.7);
    default: return theme.danger;
    }
}

double swellOf(const Figure& figure) {
    constexpr double swellPerGirth = 0.085;
    const double grown = 1 - 1.0 * figure.shrink / Figure::sizeSteps;
    switch (figure.kind) {
    case Figure::Kind::GreatKing: return 2.0 * grown;
    case Figure::Kind::Ram: return 1.7 * grown;
    case Figure::Kind::Conga: return 1.5 * grown;
    case Figure::Kind::BurstHole: return 1.9;
    default: return (1 + swellPerGirth * figure.girth) * grown;
    }
}

void drawFigure(QPainter& painter, const Figure& figure, const Theme& theme, QPointF centre,
                double cellSize) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !theme.blocks);
    painter.translate(centre);
    painter.scale(cellSize * swellOf(figure), cellSize * swellOf(figure));
    Easel easel{painter, theme};
    if (theme.blocks && isNightKind(figure.kind))
        drawNightFigureInDots(easel, figure);
    else if (theme.blocks)
        drawBlock(easel, figure);
    else
        drawInFull(easel, figure);
    painter.restore();
}

} // namespace gridchase
