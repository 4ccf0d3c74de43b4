#include "ui/pages/boss_signs.h"

#include "core/base/text.h"
#include "core/night/boss.h"
#include "ui/art/night_figures.h"
#include "ui/settings/woodwork.h"
#include "ui/widgets/widgets.h"

namespace gridchase {
namespace {

constexpr int bossBarPortrait = 38;
constexpr int entrancePortrait = 76;
constexpr int entrancePadding = 14;

QFont boldLettering(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

} // namespace

BossBar::BossBar(const Theme& theme) : theme_(theme) {
    setObjectName("boss");
    setFont(boldLettering(12));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Expanding);
}

QSize BossBar::sizeHint() const {
    return {260, bossBarPortrait};
}

void BossBar::present(const Boss& boss) {
    const int hitsLeft = boss.kind->hits - boss.hits;
    if (kind_ == boss.kind && hitsLeft_ == hitsLeft)
        return;
    kind_ = boss.kind;
    hitsLeft_ = hitsLeft;
    portrait_ = figurePixmap(bossFigure(*kind_), theme_, bossBarPortrait);
    setAccessibleName(Text::tr(kind_->title));
    setAccessibleDescription(Text::tr("Hits left: %1 of %2").arg(hitsLeft).arg(kind_->hits));
    setToolTip(accessibleDescription() + u'\n' + Text::tr(kind_->stages[stageOf(boss)]));
    update();
}

void BossBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 3;
    const Woodwork wood(theme_);
    QPainter painter(this);
    wood.paintPlank(painter, rect());
    painter.drawPixmap(4, (height() - bossBarPortrait) / 2 - 1, portrait_);
    const QRect words(bossBarPortrait + 8, 2, width() - bossBarPortrait - 16, height() / 2 - 2);
    painter.setPen(theme_.text);
    painter.drawText(words, Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = (words.width() + gap) / kind_->hits;
    for (int hit = 0; hit < kind_->hits; ++hit) {
        painter.setPen(wood.isPlain() ? theme_.text : QColor(Woodwork::outline));
        painter.setBrush(hit < hitsLeft_ ? theme_.danger : wood.paper());
        painter.drawRoundedRect(QRectF(words.left() + hit * pitch + 0.5, words.bottom() + 2.5,
                                       pitch - gap, height() / 2.0 - 9),
                                3, 3);
    }
}

BossEntranceSign::BossEntranceSign(const Theme& theme, QWidget& page)
    : QWidget(&page), theme_(theme) {
    setObjectName("entrance");
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void BossEntranceSign::present(const BossKind& kind, int top) {
    if (std::exchange(kind_, &kind) != &kind) {
        portrait_ = figurePixmap(bossFigure(kind), theme_, entrancePortrait);
        setAccessibleName(Text::tr(kind.title));
    }
    // In a narrow window it leaves the charms and the button in view.
    setFont(boldLettering(std::clamp(parentWidget()->width() / 36, 18, 32)));
    const int wanted =
        fontMetrics().horizontalAdvance(accessibleName()) + entrancePortrait + 4 * entrancePadding;
    setGeometry((parentWidget()->width() - wanted) / 2, top, wanted,
                entrancePortrait + entrancePadding);
    if (!isVisible()) {
        raise();
        show();
    }
}

void BossEntranceSign::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Woodwork(theme_, 1.3).paintSign(painter, rect());
    painter.drawPixmap(entrancePadding, entrancePadding / 2 - 1, portrait_);
    painter.setPen(theme_.danger);
    painter.drawText(rect().adjusted(entrancePortrait + entrancePadding, 0, -entrancePadding, -3),
                     Qt::AlignCenter, accessibleName());
}

} // namespace gridchase
