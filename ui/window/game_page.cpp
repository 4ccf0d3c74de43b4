#include "ui/window/game_page.h"

#include "core/error.h"
#include "core/formats/game_code.h"
#include "ui/panels/chase_panel.h"
#include "ui/panels/control_bar.h"
#include "ui/panels/editor_panel.h"
#include "ui/panels/name_bar.h"
#include "ui/panels/status_display.h"
#include "ui/play/banner.h"

#include <QApplication>

namespace gridchase {

GamePage::GamePage(Context& context, Coach& coach, ScoreKeeper& scores, Actions& actions)
    : context_(context), coach_(coach), actions_(actions), status_(new StatusDisplay(context)),
      code_(actionButton(actions[Action::CopyCode])),
      view_(new BoardView({context.play.shown()},
                          {context.theme, context.preferences.reducedMotion})),
      middle_(new QHBoxLayout), nameBar_(new NameBar(context, scores, actions)),
      controls_(new ControlBar(context, actions)) {
    code_->setObjectName("code");
    code_->setAutoRaise(true);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(status_, 1);
    top->addWidget(code_);
    middle_->addWidget(view_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(middle_, 1);
    column->addWidget(nameBar_);
    column->addWidget(controls_);
    setFocusProxy(view_);

    Play& play = context.play;
    EffectLayer& effects = view_->board().effects();
    connect(&play, &Play::changed, this, &GamePage::refresh);
    connect(&context.analysis, &Analysis::changed, this, &GamePage::refresh);
    connect(&context.study, &Study::changed, this, &GamePage::refresh);
    connect(&coach, &Coach::changed, this, &GamePage::refresh);
    connect(view_, &BoardView::focusGained, this, &GamePage::refresh);
    connect(&play, &Play::happened, this, [&](const Events& events) {
        effects.add(events);
        play.requestFrame();
    });
    connect(&play, &Play::framePassed, this, [&](int milliseconds) {
        effects.age(milliseconds);
        if (effects.isBusy())
            play.requestFrame();
    });
    connect(&play, &Play::levelBegan, this, [&] { effects.clear(); });
    connectMouse();
}

void GamePage::connectMouse() {
    const auto withTool = [this](auto use) {
        if (Tool* tool = context_.tool())
            use(*tool);
    };
    const auto cancel = [=] { withTool([](Tool& tool) { tool.cancel(); }); };
    connect(view_, &BoardView::pressed, this, &GamePage::press);
    connect(view_, &BoardView::dragged, this,
            [=](Cell cell) { withTool([=](Tool& tool) { tool.drag(cell); }); });
    connect(view_, &BoardView::released, this,
            [=](Cell cell) { withTool([=](Tool& tool) { tool.release(cell); }); });
    connect(view_, &BoardView::pointerMoved, this, &GamePage::refresh);
    connect(view_, &BoardView::cancelled, this, cancel);
    connect(view_, &BoardView::focusLost, this, [this, cancel] {
        cancel();
        context_.play.interrupt(Play::Pause::FocusLost);
    });
}

void GamePage::press(Cell cell) {
    const Mode& mode = context_.mode();
    // A click on a chaser selects it, unless it could just as well be meant for a fence.
    const bool mayBuild = mode.hasFences && context_.play.isRunning();
    try {
        if (context_.study.isRacing())
            context_.study.startRace(cell);
        else if (mode.hasChasers && !mayBuild && context_.study.selectChaserAt(cell))
            context_.fenceTool.cancel();
        else if (Tool* tool = context_.tool())
            tool->press(cell);
    } catch (const Error& error) {
        coach_.say(error.message(), Message::Tone::Bad);
    }
}

Stage GamePage::composeStage() {
    Stage stage{.state = context_.play.shown(),
                .ticksSince = context_.play.ticksSinceShown(),
                .overlays = context_.preferences.overlaysFor(context_.mode()),
                .race = context_.study.race(),
                .banner = bannerFor(context_),
                .caption = coach_.caption()};
    if (nameBar_->isAncestorOf(QApplication::focusWidget()))
        stage.caption = {Text::tr("Type your name, then press Enter.")};
    if (context_.study.isRacing()) {
        stage.marks.pointer = view_->pointedCell();
        stage.marks.showsBrush = context_.mode().isEditor;
        return stage;
    }
    stage.marks.selectedChaser = context_.study.selectedChaser();
    stage.marks.hint = context_.analysis.hint();
    if (const std::optional<MapCheck>& check = context_.analysis.mapCheck())
        stage.marks.outOfReach = check->outOfReach;
    if (const Tool* tool = context_.tool())
        tool->preview(stage, view_->pointedCell());
    return stage;
}

void GamePage::hidePanel(QWidget* panel) {
    if (panel == nullptr)
        return;
    if (panel->isAncestorOf(focusWidget()))
        setFocus();
    panel->hide();
}

// One panel goes before the other comes, or for a moment both would widen the window.
void GamePage::refreshPanels(const Stage& stage) {
    const bool edits = context_.mode().isEditor && !context_.showsChasePanel;
    if (!edits)
        hidePanel(editorPanel_);
    if (!context_.showsChasePanel)
        hidePanel(chasePanel_);

    if (context_.showsChasePanel) {
        if (chasePanel_ == nullptr)
            middle_->addWidget(chasePanel_ = new ChasePanel(context_, actions_));
        chasePanel_->refresh();
        chasePanel_->show();
    }
    if (edits) {
        if (editorPanel_ == nullptr) {
            middle_->addWidget(editorPanel_ = new EditorPanel(context_, actions_));
            connect(editorPanel_, &EditorPanel::toolChanged, this, &GamePage::refresh);
            connect(editorPanel_, &EditorPanel::playRequested, this, &GamePage::playRequested);
        }
        editorPanel_->refresh(stage.state.sketch);
        editorPanel_->show();
    }
}

void GamePage::refreshCode() {
    constexpr int widest = 170;
    const Options options = context_.boardOptions();
    if (std::exchange(codeOptions_, options) == options)
        return;
    const QString code = gameCode(options);
    actions_[Action::CopyCode]->setIconText(fontMetrics().elidedText(code, Qt::ElideRight, widest));
}

void GamePage::refresh() {
    const Stage stage = composeStage();
    view_->present(stage);
    status_->refresh();
    refreshCode();
    refreshPanels(stage);
    nameBar_->refresh();
    controls_->refresh();
    actions_.refresh();
}

} // namespace gridchase
