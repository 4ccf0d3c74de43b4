#pragma once

#include "ui/keeping/score_keeper.h"
#include "ui/play/coach.h"
#include "ui/scene/board_view.h"
#include "ui/window/actions.h"

class QHBoxLayout;
class QToolButton;

namespace gridchase {

class ChasePanel;
class ControlBar;
class EditorPanel;
class NameBar;
class StatusDisplay;

// The board with its status, panels and timeline. It needs a game.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(Context& context, Coach& coach, ScoreKeeper& scores, Actions& actions);

    BoardView& view() { return *view_; }
    // Brings everything up to date with the context.
    void refresh();

signals:
    void playRequested(const gridchase::Mode* mode);

private:
    void connectMouse();
    void press(Cell cell);
    Stage composeStage();
    void hidePanel(QWidget* panel);
    void refreshPanels(const Stage& stage);
    void refreshCode();

    Context& context_;
    Coach& coach_;
    Actions& actions_;
    StatusDisplay* status_;
    QToolButton* code_;
    std::optional<Options> codeOptions_;
    BoardView* view_;
    QHBoxLayout* middle_;
    ChasePanel* chasePanel_ = nullptr; // these two are made when first needed
    EditorPanel* editorPanel_ = nullptr;
    NameBar* nameBar_;
    ControlBar* controls_;
};

} // namespace gridchase
