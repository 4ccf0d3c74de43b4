#include "ui/menus/level_tile.h"

#include "core/formats/bundled_maps.h"
#include "core/rules/level.h"
#include "ui/messages/book_messages.h"

#include <QPainter>

namespace gridchase {
namespace {

constexpr int tileLine = 21;

} // namespace

LevelTile::LevelTile(const Options& options, int number, const Theme& theme)
    : PictureButton(theme, [options] { return Stage{startLevel(options)}; }), number_(number),
      page_(pageOf(options)) {
    const MapWords words = wordsFor(options);
    setText(words.title);
    setToolTip(words.title + u'\n' + words.about);
    setObjectName(QStringLiteral("level%1").arg(number));
}

int LevelTile::heightForWidth(int width) const {
    return width * 3 / 5 + 2 * tileLine + padding;
}

void LevelTile::presentPage(const BookPage& page, const Progress& progress) {
    const Medal medal = progress.medalOf(page);
    const int moves = progress.recordOf(page).moves;
    awards_ = {figureOf(medal)};
    note_ = moves > 0 ? QStringLiteral("%1 / %2").arg(moves).arg(page.par)
                      : Text::tr("Par %1").arg(page.par);
    setAccessibleDescription(titleOf(medal));
}

void LevelTile::presentLevel(const Progress& progress) {
    const Stars stars = progress.levels.value(number_);
    awards_.clear();
    for (std::size_t star = 0; star < stars.size(); ++star)
        awards_.append(starFigure(stars[star]));
    note_ = progress.levels.contains(number_) ? Text::tr("Won") : QString();
    setAccessibleDescription(Text::tr("%1 of %2 stars").arg(stars.count()).arg(stars.size()));
}

void LevelTile::present(const Progress& progress, std::optional<int> underWay) {
    isUnderWay_ = underWay == number_;
    if (page_ != nullptr)
        presentPage(*page_, progress);
    else
        presentLevel(progress);
    update();
}

void LevelTile::paintRibbon(QPainter& painter) const {
    const QString word = Text::tr("Continue");
    painter.setFont(lettering(11, true));
    const QRectF ribbon(4, 4, painter.fontMetrics().horizontalAdvance(word) + 14, 17);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2);
    painter.setPen(theme().window);
    painter.drawText(ribbon, Qt::AlignCenter, word);
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
    const QRect inner = rect().marginsRemoved(QMargins() + padding);
    const QRect foot(inner.left(), inner.bottom() - tileLine + 4, inner.width(), tileLine);
    const QRect title = foot.translated(0, -tileLine).adjusted(-3, 0, 3, 0);
    paintPicture(painter, {inner.topLeft(), QPoint(inner.right(), title.top() - 1)});

    if (isUnderWay_)
        paintRibbon(painter);

    const int size = std::clamp(width() / 12, 11, 14);
    painter.setFont(lettering(size));
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    painter.drawText(title, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, title.width()));
    painter.setPen(theme().muted);
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignLeft, QString::number(number_));
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, note_);
    const double awardSize = awards_.size() == 1 ? 20 : 16;
    QPointF centre(foot.left() + 2 * size + awardSize / 2, QRectF(foot).center().y());
    for (const Figure& award : std::as_const(awards_)) {
        drawFigure(painter, award, theme(), centre, awardSize);
        centre.rx() += awardSize + 2;
    }
}

} // namespace gridchase
