#pragma once

#include "ui/pages/board_page.h"
#include "ui/play/background_solver.h"
#include "ui/storage/progress_store.h"
#include "ui/tools/fence_tool.h"
#include "ui/tools/walk_tool.h"

namespace gridchase {

class NameBar;

// The game in play. It needs one.
class GamePage : public BoardPage {
public:
    GamePage(const PageParts& parts, Play& play, ScoreStore& scores, const ProgressStore& progress,
             const Actions::Test& isTryingDrawing);

    const BackgroundSolver& solver() const { return solver_; }

    // For a gamepad, whose trigger is held from one end of a fence to the other.
    void moveFenceAim(Cell step);
    void beginFence();
    void endFence();
    void cancelFence() { fenceTool_.cancel(); }

    // If a name is asked for.
    void goToNameField();

    Options boardOptions() const override;
    const State& shown() const override { return play_.shown(); }
    void interrupt() override { play_.interrupt(Pause::Asked); }

private:
    void steer(Direction direction, bool isAutoRepeat) override;
    bool aim(Direction direction) override;
    Stage bareStage() const override;

    CaptionLine::Situation situation() const override;
    void refreshParts(const Stage& stage) override;
    Tool* tool() override;
    bool clickSelectsChaser() const override;
    bool isPlayed() const override { return !play_.programPlaysCat(); }
    bool cancelOwn() override;

    Message banner() const;
    Message prompt() const;
    bool wantsTimeline() const;
    void moveByKey(Move move);
    void celebrateFinale();
    void beginLevel();
    void followPuzzle();
    void explainLargeArea(const Events& events);
    bool mayBuild() const;
    void teach(const Events& events);
    void fillControls(const Actions::Test& isTryingDrawing);
    void defineMoves();
    void defineTime();

    Play& play_;
    const ProgressStore& progress_;
    BackgroundSolver solver_{play_};
    FenceTool fenceTool_{play_};
    WalkTool walkTool_{play_, [this] { refresh(); }};

    NameBar* nameBar_;
    std::optional<command::Line> firstFence_; // that a newcomer is shown
    std::optional<State> narrated_;
    QString narration_;
};

} // namespace gridchase
