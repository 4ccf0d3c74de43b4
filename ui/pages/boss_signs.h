#pragma once

#include "core/model/night.h"
#include "ui/settings/theme.h"

#include <QPixmap>
#include <QWidget>

namespace gridchase {

// A boss's portrait and name, and a bar of the hits that it has left.
class BossBar : public QWidget {
public:
    explicit BossBar(const Theme& theme);

    void present(const Boss& boss);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    const BossKind* kind_ = nullptr;
    int hitsLeft_ = 0;
    QPixmap portrait_;
};

// Its name in large letters, for its entrance. It lets the mouse through to the board.
class BossEntranceSign : public QWidget {
public:
    BossEntranceSign(const Theme& theme, QWidget& page);

    // In the middle of the page, hanging from this height.
    void present(const BossKind& kind, int top);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    const BossKind* kind_ = nullptr;
    QPixmap portrait_;
};

} // namespace gridchase
