#pragma once

#include "core/model/state.h"
#include "core/night/medal_targets.h"
#include "ui/settings/keymap.h"
#include "ui/settings/theme.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace gridchase {

class BossBar;
class BossEntranceSign;
class CharmBadge;

// Above a board of Night Watch: the charms, the next medal, the boss, and the button that calls a
// wave. Its height never changes, so that the board stays where it is.
class NightBar : public QWidget {
public:
    NightBar(const Theme& theme, const Keymap& keys, QAction& call, QWidget& page);

    void present(const State& state, bool isPlayed);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void presentCharms(const State& state);
    void presentMedal(const State& state);
    void presentBoss(const std::optional<Boss>& boss);
    QString callText(std::optional<int> bonus) const;

    const Theme& theme_;
    const Keymap& keys_;
    QHBoxLayout* charmRow_;
    QList<CharmBadge*> charms_;
    QLabel* medal_;
    std::optional<Options> day_; // that the targets are of
    MedalTargets targets_;
    BossBar* boss_;
    BossEntranceSign* entrance_;
    QToolButton* call_;
};

} // namespace gridchase
