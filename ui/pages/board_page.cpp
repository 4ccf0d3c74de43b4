#include "ui/pages/board_page.h"

#include "core/base/error.h"
#include "core/formats/bundled_maps.h"
#include "ui/messages/legends.h"
#include "ui/messages/prompt.h"
#include "ui/pages/chase_panel.h"
#include "ui/pages/control_bar.h"
#include "ui/pages/night_bar.h"
#include "ui/pages/status_display.h"

namespace gridchase {

BoardPage::BoardPage(const PageParts& parts, const Stage& first, Subject subject)
    : parts_(parts), subject_(subject), captionLine_([this] {
          CaptionLine::Now now{situation(), shown().ticks};
          now.situation.isRacing = race_.isOn();
          now.situation.selectedChaser = inspector_.selected();
          return now;
      }),
      status_(new StatusDisplay(parts.theme)),
      view_(new BoardView(first, {&parts.theme, parts.preferences.reducedMotion})),
      column_(new QVBoxLayout(this)), middle_(new QHBoxLayout),
      controls_(new ControlBar(parts.actions)), playheadControls_(new ControlBar(parts.actions)),
      codeButton_(new CodeButton(parts.actions[Action::CopyCode],
                                 [this] { return width() - status_->wantedWidth(); })) {
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(status_, 1);
    top->addWidget(codeButton_);
    middle_->addWidget(view_, 1);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addLayout(top);
    column_->addLayout(middle_, 1);
    column_->addWidget(controls_);
    column_->addWidget(playheadControls_);
    playheadControls_->hide();
    setFocusProxy(view_);

    connect(&parts.clock, &FrameClock::framePassed, this, &BoardPage::runFrame);
    connect(&parts.clock, &FrameClock::frameEnded, this, &BoardPage::refresh);
    connect(view_, &BoardView::focusGained, this, &BoardPage::refresh);
    connect(controls_, &ControlBar::scrubBegan, this, &BoardPage::interrupt);
    connect(&race_, &RaceRunner::began, this, &BoardPage::refresh);
    connect(&race_, &RaceRunner::refused, this, &BoardPage::complain);
    connectMouse(view_);
    definePlayhead();
    defineInspecting();
    defineOverlays();
    defineZoom();
}

void BoardPage::addBar(QWidget* bar) {
    column_->insertWidget(column_->indexOf(controls_), bar);
}

void BoardPage::addView(BoardView* view) {
    constexpr int gap = 6;
    middle_->insertSpacing(1, gap);
    middle_->insertWidget(2, view, 1);
    connectMouse(view);
}

void BoardPage::setSidePanel(QWidget* panel) {
    middle_->addWidget(sidePanel_ = panel);
}

void BoardPage::connectMouse(BoardView* view) {
    const auto withTool = [this](auto use) {
        if (Tool* inUse = tool())
            use(*inUse);
    };
    const auto cancel = [=] { withTool([](Tool& tool) { tool.cancel(); }); };
    connect(view, &BoardView::pressed, this, [this](Cell cell) { press(cell, &Tool::press); });
    connect(view, &BoardView::doubleClicked, this,
            [this](Cell cell) { press(cell, &Tool::pressAgain); });
    connect(view, &BoardView::rightDragged, this, [=, this](Cell cell) {
        if (!race_.isOn())
            withTool([=](Tool& tool) { tool.dragRight(cell); });
    });
    connect(view, &BoardView::rightPressed, this, [=, this](Cell cell) {
        if (!race_.isOn())
            withTool([=](Tool& tool) { tool.pressRight(cell); });
    });
    connect(view, &BoardView::dragged, this,
            [=](Cell cell) { withTool([=](Tool& tool) { tool.drag(cell); }); });
    connect(view, &BoardView::released, this,
            [=](Cell cell) { withTool([=](Tool& tool) { tool.release(cell); }); });
    connect(view, &BoardView::pointerMoved, this, &BoardPage::refresh);
    connect(view, &BoardView::cancelled, this, cancel);
    connect(view, &BoardView::focusLost, this, cancel);
}

void BoardPage::press(Cell cell, void (Tool::*use)(Cell)) {
    try {
        Tool* inUse = tool();
        if (race_.isOn())
            startRace(cell);
        else if (const bool selects = clickSelectsChaser() && inspector_.selectAt(shown(), cell);
                 inUse != nullptr && selects)
            inUse->cancel();
        else if (inUse != nullptr)
            (inUse->*use)(cell);
    } catch (const Error& error) {
        complain(error.message());
    }
}

void BoardPage::pressMoveKey(Direction direction, bool hasShift, bool isAutoRepeat) {
    if (hasShift && !race_.isOn() && aim(direction))
        return;
    if (playhead() != nullptr && offset(direction).x != 0)
        parts_.actions.trigger(direction == Direction::Left ? Action::Back : Action::Forward);
    else if (!race_.isOn())
        steer(direction, isAutoRepeat);
}

void BoardPage::startRace(std::optional<Cell> start) {
    if (!bareStage().hasCat)
        throw Error(Text::tr("Put a cat on the map first"));
    interrupt();
    race_.start(shown(), start);
}

bool BoardPage::cancelSomething() {
    if (Tool* inUse = tool(); inUse == nullptr || !inUse->cancel()) {
        if (race_.isOn())
            race_.end();
        else if (cancelOwn())
            return true;
        else if (isInspecting())
            inspector_.deselect();
        else if (!hasFocusOnBoard())
            setFocus();
        else
            return false;
    }
    refresh();
    return true;
}

void BoardPage::forgetBoard() {
    inspector_.deselect();
    race_.end();
    captionLine_.clear();
    view_->board().effects().clear();
    if (Tool* inUse = tool())
        inUse->cancel();
}

void BoardPage::say(const QString& text, Message::Tone tone) {
    captionLine_.say(text, tone);
    refresh();
}

QString BoardPage::name() const {
    const Options& options = shown().options;
    const QString title = wordsFor(options).title;
    return title.isEmpty() && options.map ? options.map->name : title;
}

QString BoardPage::activity() const {
    return isOfAGame() ? Text::tr(shown().mode().title) : titleOf(Action::Search);
}

void BoardPage::fitView() {
    Camera& camera = view_->board().camera();
    isOfAGame() ? camera.zoomAutomatically() : camera.zoomToWhole();
}

void BoardPage::showEvents(const Events& events) {
    view_->board().effects().add(events);
    parts_.clock.requestFrame();
}

void BoardPage::showStatus(const QList<StatusReading>& readings) {
    status_->present(readings);
}

void BoardPage::runFrame(double milliseconds) {
    EffectLayer& effects = view_->board().effects();
    effects.age(qRound(milliseconds));
    if (effects.isBusy())
        parts_.clock.requestFrame();
    if (Playhead* running = playhead(); running != nullptr && !isHidden())
        running->run(milliseconds);
}

Picture BoardPage::picture() {
    const Stage bare = bareStage();
    const Stage stage{
        .state = bare.state, .hasCat = bare.hasCat, .overlays = overlays(), .race = race_.race()};
    return {{stage}, legendOf(stage, parts_.theme), tableOf(stage.race)};
}

Stage BoardPage::composeStage() {
    race_.follow(shown());
    Stage stage = bareStage();
    stage.overlays = overlays();
    stage.race = race_.race();
    const Message prompt = std::exchange(stage.caption, captionLine_.remark());
    const auto otherwise = [&](const auto& caption) {
        if (stage.caption.text.isEmpty())
            stage.caption = caption();
    };
    if (race_.isOn()) {
        stage.banner = {};
        stage.highlights = {.pointer = view_->pointedCell(), .sketch = stage.highlights.sketch};
        otherwise([&] { return racePrompt(keys(), race_.playhead().isRunning()); });
        return stage;
    }

    stage.highlights.selectedChaser = inspector_.selected();
    if (stage.state.isInPlay())
        otherwise([&] {
            const auto [gist, working, cells] = inspector_.explanation(stage.state);
            stage.highlights.lettered = cells;
            return Message{(gist + u'\n' + working).trimmed()};
        });
    otherwise([&] { return underCaption(stage.state.notes.caption, prompt); });
    if (const Tool* inUse = tool())
        inUse->preview(stage, view_->pointedCell());
    return stage;
}

// One panel goes before the other comes, or for a moment both would widen the window.
void BoardPage::refreshPanels() {
    if (showsChasePanel_ && chasePanel_ == nullptr) {
        chasePanel_ = new ChasePanel(parts_.theme, parts_.actions);
        chasePanel_->hide();
        middle_->addWidget(chasePanel_);
    }
    if (QWidget* unwanted = showsChasePanel_ ? sidePanel_ : chasePanel_) {
        if (unwanted->isAncestorOf(focusWidget()))
            setFocus();
        unwanted->hide();
    }
    if (showsChasePanel_)
        chasePanel_->refresh(shown(), overlays(), race_.race());
    if (QWidget* wanted = showsChasePanel_ ? chasePanel_ : sidePanel_)
        wanted->show();
}

void BoardPage::refreshPlayhead() {
    const Playhead* head = playhead();
    (head != nullptr ? controls_ : playheadControls_)->hide();
    (head != nullptr ? playheadControls_ : controls_)->setVisible(cover_ == nullptr);
    if (head == nullptr)
        return;
    playheadControls_->refresh({0, head->last(), head->moment(), head->stride()},
                               head->speedPercent());
    if (head->isRunning())
        parts_.clock.requestFrame();
}

void BoardPage::refreshNightBar(const State& state) {
    const bool isWanted = state.night && isOfAGame() && cover_ == nullptr;
    if (isWanted && nightBar_ == nullptr)
        column_->insertWidget(
            1, nightBar_ =
                   new NightBar(parts_.theme, keys(), *parts_.actions[Action::CallWave], *this));
    if (isWanted)
        nightBar_->present(state, isPlayed());
    if (nightBar_ != nullptr)
        nightBar_->setVisible(isWanted);
}

void BoardPage::refreshCode() {
    codeButton_->setVisible(isOfAGame());
    if (isOfAGame())
        codeButton_->present(boardOptions(), isLargeBoard(shown()));
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    if (!isHidden())
        refreshCode();
}

// A remark such as "Press R again" no longer holds when the player comes back from another page.
void BoardPage::hideEvent(QHideEvent* /*event*/) {
    if (isHidden()) // and not only minimised
        captionLine_.clear();
}

void BoardPage::refresh() {
    if (isHidden() || parts_.clock.isInFrame())
        return;
    const Stage stage = composeStage();
    view_->present(stage);
    refreshPanels();
    refreshNightBar(stage.state);
    refreshParts(stage);
    refreshPlayhead();
    refreshCode();
    parts_.actions.refresh();
    emit refreshed();
}

} // namespace gridchase
