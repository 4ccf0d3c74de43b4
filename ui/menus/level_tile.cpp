#include "ui/menus/level_tile.h"

#include "core/formats/bundled_maps.h"
#include "core/rules/level.h"
#include "ui/menus/lettering.h"
#include "ui/messages/pack_messages.h"
#include "ui/widgets/widgets.h"

#include <QPainter>
#include <QTextDocument>

namespace gridchase {
namespace {

// Before the page's scale.
constexpr int tileLine = 18;
constexpr int tilePost = 42;

} // namespace

LevelTile::LevelTile(const LevelInPack& at, bool isLeftward, const Theme& theme)
    : PictureButton(theme, [options = at.level().options] { return Stage{startLevel(options)}; }),
      at_(at), isLeftward_(isLeftward) {
    const QString title = titleOf(at.level());
    setText(withoutShortcut(title));
    // In the book that would give the puzzle away.
    const QString about = at.pack.id == bookId ? QString() : wordsFor(at.level().options).about;
    setToolTip(Qt::convertFromPlainText((title + u'\n' + about).trimmed(), Qt::WhiteSpaceNormal));
    setObjectName(QStringLiteral("level%1").arg(at.number()));
}

int LevelTile::heightForWidth(int width) const {
    return (width - scaled(26)) * 3 / 5 + scaled(27 + 2 * tileLine + tilePost);
}

void LevelTile::present(const Progress& progress, bool isUnderWay, bool hasCat) {
    const PackLevel& level = at_.level();
    const Mode& mode = *level.options.mode;
    const LevelRecord record = progress.recordOf(at_);
    isUnderWay_ = isUnderWay;
    isWon_ = record.isWon;
    hasCat_ = hasCat;

    awards_ = {figureOf(record.medalIn(level))};
    QString award = titleOf(record.medalIn(level), mode);
    if (mode.stars != nullptr) {
        awards_.clear();
        for (std::size_t star = 0; star < record.stars.size(); ++star)
            awards_.append(starFigure(record.stars[star]));
        award = Text::tr("%1 of %2 stars").arg(record.stars.count()).arg(record.stars.size());
    }

    const int par = record.parOf(level);
    if (record.moves > 0 && par > 0)
        best_ = Text::tr("Best %1, par %2").arg(record.moves).arg(par);
    else if (record.moves > 0 || record.points > 0)
        best_ = Text::tr("Best %1").arg(std::max(record.moves, record.points));
    else if (par > 0)
        best_ = Text::tr("Par %1").arg(par);
    else
        best_ = record.isWon ? Text::tr("Won") : QString();
    shortBest_ = best_;
    if (const int best = std::max(record.moves, record.points); best > 0)
        shortBest_ = record.moves > 0 && par > 0 ? QStringLiteral("%1 / %2").arg(best).arg(par)
                                                 : QString::number(best);
    setAccessibleDescription((award + u'\n' + best_).trimmed());
    update();
}

// The awards stand in the middle, or to the left of a best result.
void LevelTile::paintAwards(QPainter& painter, QRect line) const {
    const bool isMedal = awards_.size() == 1;
    const int pitch = scaled(isMedal ? 17 : 15);
    const int width = pitch * static_cast<int>(awards_.size());
    QPointF centre((best_.isEmpty() ? line.center().x() - width / 2 : line.left()) + pitch / 2.0 -
                       1,
                   QRectF(line).center().y());
    for (const Figure& award : std::as_const(awards_)) {
        drawFigure(painter, award, theme(), centre, scaled(isMedal ? 18 : 14));
        centre.rx() += pitch;
    }
    painter.setPen(theme().muted);
    line.setLeft(line.left() + width);
    // Where the words have no room, the numbers alone do.
    const QFont font = letteringOf(*this, 11);
    const bool fits = QFontMetrics(font).horizontalAdvance(best_) < line.width();
    paintLine(painter, line, fits ? best_ : shortBest_, font, Qt::AlignRight);
}

void LevelTile::paintStone(QPainter& painter, int signBottom) const {
    const QPointF centre(width() / 2.0, height() - scaled(stoneHeight));
    const bool isPlain = woodwork().isPlain();
    const QColor ink = isPlain ? theme().text : QColor(Woodwork::outline);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, scaled(1)));
    painter.setBrush(isPlain ? theme().window : QColor(0xa8703c));
    painter.drawRect(QRectF(QPointF(centre.x() - scaled(4), signBottom - scaled(8)),
                            centre + QPointF(scaled(4), 0)));
    const QColor face = isWon_ ? theme().gold : QColor(0xe4e0da);
    painter.setPen(QPen(ink, 1.5 * scaleOf(*this)));
    painter.setBrush(face.darker(150));
    painter.drawEllipse(centre + QPointF(0, scaled(3)), scaled(20), scaled(13));
    painter.setBrush(face);
    painter.drawEllipse(centre, scaled(20), scaled(13));
    painter.setPen(Qt::black);
    painter.setFont(letteringOf(*this, 15, true));
    painter.drawText(QRectF(0, centre.y() - scaled(13), width(), scaled(26)), Qt::AlignCenter,
                     QString::number(at_.number()));
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect sign = rect().adjusted(0, 0, 0, -scaled(tilePost));
    paintStone(painter, sign.bottom());
    paintSign(painter, sign);
    const QRect paper = paperIn(sign);
    const int line = scaled(tileLine);
    const QRect foot(paper.left(), paper.bottom() - line + scaled(2), paper.width(), line);
    const QRect title = foot.translated(0, -line).adjusted(-scaled(2), 0, scaled(2), 0);
    paintPicture(painter, {paper.topLeft(), QPoint(paper.right(), title.top() - 1)});
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    paintLine(painter, title, titleOf(at_.level()), letteringOf(*this, 12, true));
    paintAwards(painter, foot);

    if (isUnderWay_) {
        const QRect tag(width() / 5, 0, width() * 3 / 5, scaled(22));
        woodwork().paintPlank(painter, tag, Woodwork::Finish::Chosen);
        painter.setPen(theme().text);
        paintLine(painter, tag.adjusted(3, 0, -3, -2), Text::tr("Continue"),
                  letteringOf(*this, 11, true));
    }
    if (hasCat_) {
        const int way = isLeftward_ ? -1 : 1;
        drawFigure(painter, {Figure::Kind::Cat, {way, 0}}, theme(),
                   QPointF(width() / 2.0 - way * scaled(38), height() - scaled(27)), scaled(40));
    }
}

} // namespace gridchase
