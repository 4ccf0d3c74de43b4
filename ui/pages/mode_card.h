#pragma once

#include "ui/scene/stage.h"
#include "ui/settings/theme.h"

#include <QAbstractButton>

namespace gridchase {

// A mode on the start page: its picture, its name and a line about it.
class ModeCard : public QAbstractButton {
public:
    ModeCard(const Mode& mode, const Theme& theme);

    const Mode& mode() const { return mode_; }
    QSize minimumSizeHint() const override { return {150, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Mode& mode_;
    const Theme& theme_;
    Stage scene_;
    QImage picture_;
};

} // namespace gridchase
