#pragma once

#include "ui/messages/mode_view.h"
#include "ui/pages/board_page.h"
#include "ui/play/replay.h"

namespace gridchase {

// A recording being watched. It needs one.
class ReplayPage : public BoardPage {
public:
    ReplayPage(const PageParts& parts, ReplayViewer& viewer);

    const State& shown() const override { return viewer_.review().state(); }
    QString name() const override { return viewer_.name(); }
    void interrupt() override { viewer_.setRunning(false); }

private:
    void steer(Direction direction, bool isAutoRepeat) override;
    Stage bareStage() const override;
    CaptionLine::Situation situation() const override;
    void refreshParts(const Stage& stage) override;

    ReplayViewer& viewer_;
};

} // namespace gridchase
