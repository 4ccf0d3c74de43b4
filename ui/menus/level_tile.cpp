#include "ui/menus/level_tile.h"

#include "core/formats/bundled_maps.h"
#include "core/rules/level.h"
#include "ui/messages/pack_messages.h"
#include "ui/widgets/widgets.h"

#include <QPainter>
#include <QTextDocument>

namespace gridchase {
namespace {

constexpr int tileLine = 21;

} // namespace

LevelTile::LevelTile(const LevelInPack& at, const Theme& theme)
    : PictureButton(theme, [options = at.level().options] { return Stage{startLevel(options)}; }),
      at_(at) {
    const QString title = titleOf(at.level());
    setText(withoutShortcut(title));
    setToolTip(Qt::convertFromPlainText(
        (title + u'\n' + wordsFor(at.level().options).about).trimmed(), Qt::WhiteSpaceNormal));
    setObjectName(QStringLiteral("level%1").arg(at.number()));
}

int LevelTile::heightForWidth(int width) const {
    return width * 3 / 5 + 2 * tileLine + padding;
}

void LevelTile::present(const Progress& progress, bool isUnderWay) {
    const PackLevel& level = at_.level();
    const Mode& mode = *level.options.mode;
    const LevelRecord record = progress.recordOf(at_);
    isUnderWay_ = isUnderWay;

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
    setAccessibleDescription((award + u'\n' + best_).trimmed());
    update();
}

void LevelTile::paintLabel(QPainter& painter, QPoint corner, const QString& text,
                           const QColor& colour) const {
    painter.setFont(lettering(11, true));
    const QRectF label(corner, QSize(painter.fontMetrics().horizontalAdvance(text) + 14, 17));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(label, label.height() / 2, label.height() / 2);
    painter.setPen(theme().window);
    painter.drawText(label, Qt::AlignCenter, text);
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
    const QRect inner = rect().marginsRemoved(QMargins() + padding);
    const QRect foot(inner.left(), inner.bottom() - tileLine + 4, inner.width(), tileLine);
    const QRect title = foot.translated(0, -tileLine).adjusted(-3, 0, 3, 0);
    paintPicture(painter, {inner.topLeft(), QPoint(inner.right(), title.top() - 1)});

    if (isUnderWay_)
        paintLabel(painter, {4, 4}, Text::tr("Continue"), theme().accent);

    const int size = std::clamp(width() / 12, 11, 14);
    painter.setFont(lettering(size));
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    painter.drawText(
        title, Qt::AlignCenter,
        painter.fontMetrics().elidedText(titleOf(at_.level()), Qt::ElideRight, title.width()));
    painter.setPen(theme().muted);
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignLeft, QString::number(at_.number()));

    const double awardSize = awards_.size() == 1 ? 20 : 16;
    QPointF centre(foot.left() + 2 * size + awardSize / 2, QRectF(foot).center().y());
    for (const Figure& award : std::as_const(awards_)) {
        drawFigure(painter, award, theme(), centre, awardSize);
        centre.rx() += awardSize + 2;
    }
    // On a narrow tile the best score has no room beside the awards.
    if (painter.fontMetrics().horizontalAdvance(best_) <= foot.right() - centre.x() + awardSize / 2)
        painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, best_);
    else
        paintLabel(painter, {4, title.top() - 18}, best_, theme().muted);
}

} // namespace gridchase
