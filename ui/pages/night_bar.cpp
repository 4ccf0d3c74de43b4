#include "ui/pages/night_bar.h"

#include "core/night/boss.h"
#include "core/night/waves.h"
#include "ui/messages/night_words.h"
#include "ui/pages/boss_signs.h"
#include "ui/settings/woodwork.h"
#include "ui/widgets/widgets.h"

#include <QAction>

namespace gridchase {
namespace {

constexpr int nightBarItemHeight = 40;

} // namespace

// The picture of a charm that is held. It stands on a bright plank while it acts.
class CharmBadge : public QWidget {
public:
    CharmBadge(const Charm& charm, const Theme& theme)
        : charm_(charm), theme_(theme),
          picture_(figurePixmap(factOf(charm).icon, theme, nightBarItemHeight)) {
        setObjectName(charm.name);
        setAccessibleName(factOf(charm).title);
        setAccessibleDescription(factOf(charm).text);
        setToolTip(accessibleName() + u'\n' + accessibleDescription());
        setMinimumWidth(nightBarItemHeight / 2);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Expanding);
    }

    const Charm& charm() const { return charm_; }
    void setLit(bool isLit) {
        if (std::exchange(isLit_, isLit) != isLit)
            update();
    }
    QSize sizeHint() const override { return {nightBarItemHeight, nightBarItemHeight}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isLit_)
            Woodwork(theme_).paintPlank(painter, rect(), Woodwork::Finish::Chosen);
        // In a narrow window many charms share the room.
        QRectF place({}, picture_.deviceIndependentSize() * width() / nightBarItemHeight);
        place.moveCenter(QRectF(rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(place, picture_, picture_.rect());
        if (isLit_)
            Woodwork(theme_, 0.8).paintFocusRing(painter, rect());
    }

private:
    const Charm& charm_;
    const Theme& theme_;
    QPixmap picture_;
    bool isLit_ = false;
};

NightBar::NightBar(const Theme& theme, const Keymap& keys, QAction& call, QWidget& page)
    : theme_(theme), keys_(keys), charmRow_(new QHBoxLayout), medal_(new PlankLabel),
      boss_(new BossBar(theme)), entrance_(new BossEntranceSign(theme, page)),
      call_(actionButton(&call)) {
    constexpr int margin = 4;
    constexpr int largestBonus = 8888;
    setObjectName("nightBar");
    setAccessibleName(Text::tr("Charms"));
    setFixedHeight(nightBarItemHeight + margin);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // it must not widen the window
    row->setContentsMargins(8, 0, 8, margin);
    charmRow_->setSpacing(0);
    row->addLayout(charmRow_);
    row->addStretch();
    row->addWidget(boss_);
    row->addStretch();
    row->addWidget(medal_);
    row->addWidget(call_);
    medal_->setObjectName("medal");
    call_->setObjectName("call");
    QFont bold = call_->font();
    bold.setBold(true);
    call_->setFont(bold);
    // As wide as it ever gets, so that it stays under the pointer.
    call_->setFixedSize(QFontMetrics(bold).horizontalAdvance(callText(largestBonus)) + 28,
                        nightBarItemHeight);
    entrance_->hide();
}

QString NightBar::callText(std::optional<int> bonus) const {
    QString text = Text::tr("Call wave");
    if (keys_.usesPad() || !keys_.labels(Action::CallWave).isEmpty())
        text += QStringLiteral(" (%1)").arg(keys_.label(Action::CallWave));
    return withoutShortcut(bonus > 0 ? text + QStringLiteral("  +%1").arg(*bonus) : text);
}

void NightBar::present(const State& state, bool isPlayed) {
    presentCharms(state);
    presentMedal(state);
    presentBoss(state.night->boss);
    call_->setVisible(isPlayed);
    call_->defaultAction()->setIconText(callText(callBonus(state)));
}

void NightBar::presentCharms(const State& state) {
    constexpr int litTicks = ticksPerSecond;
    const QList<HeldCharm>& held = state.night->run.charms;
    if (!std::ranges::equal(held, charms_, {}, &HeldCharm::charm,
                            [](const CharmBadge* badge) { return &badge->charm(); })) {
        qDeleteAll(std::exchange(charms_, {}));
        for (const HeldCharm& each : held)
            charmRow_->addWidget(charms_.emplace_back(new CharmBadge(*each.charm, theme_)));
    }
    for (int index = 0; index < held.size(); ++index)
        charms_[index]->setLit(state.isInPlay() && held[index].uses > 0 &&
                               state.ticks < held[index].lastTick + litTicks);
}

void NightBar::presentMedal(const State& state) {
    medal_->setVisible(state.mode().isDaily);
    if (!state.mode().isDaily)
        return;
    if (day_ != state.options)
        targets_ = medalTargets(day_.emplace(state.options));
    QString text = medalTitle(Medal::Gold);
    for (const auto& [medal, points] : {std::pair(Medal::Gold, targets_.gold),
                                        {Medal::Silver, targets_.silver},
                                        {Medal::Bronze, targets_.bronze}})
        if (state.score < points)
            text = Text::tr("%1 at %2").arg(medalTitle(medal)).arg(points);
    medal_->setText(text);
    medal_->setMinimumWidth(medal_->sizeHint().width()); // the charms and the boss give way
}

void NightBar::presentBoss(const std::optional<Boss>& boss) {
    if (boss)
        boss_->present(*boss);
    const bool isEntering = boss && boss->phase == Boss::Phase::Entering;
    boss_->setVisible(boss && !isEntering);
    if (isEntering)
        entrance_->present(*boss->kind, y());
    else
        entrance_->hide();
}

void NightBar::hideEvent(QHideEvent* /*event*/) {
    entrance_->hide();
}

} // namespace gridchase
