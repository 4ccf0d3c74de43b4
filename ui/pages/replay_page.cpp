#include "ui/pages/replay_page.h"

#include "ui/messages/mode_view.h"
#include "ui/messages/prompt.h"
#include "ui/pages/control_bar.h"

namespace gridchase {

ReplayPage::ReplayPage(const PageParts& parts, ReplayViewer& viewer)
    : BoardPage(parts, {viewer.review().state()}), viewer_(viewer) {
    const auto hasBoards = [&viewer] { return viewer.boardCount() > 1; };
    ControlBar& bar = controls();
    bar.addButton(Action::Pause);
    bar.addButton(Action::Step, Text::tr("Step"));
    bar.addButton(Action::PreviousLevel, QStringLiteral("«"), {hasBoards});
    bar.addTimeline();
    bar.addButton(Action::NextLevel, QStringLiteral("»"), {hasBoards});
    bar.addSpeed();
    bar.addButton(Action::ChasePanel);
    defineTransport([&viewer] { return &viewer; });
    define(Action::PreviousLevel, [&viewer] { viewer.skipBoard(-1); });
    define(Action::NextLevel, [&viewer] { viewer.skipBoard(1); });

    connect(&bar, &ControlBar::scrubbed, &viewer, &ReplayViewer::scrubTo);
    connect(&bar, &ControlBar::speedChosen, &viewer,
            [&viewer](int percent) { viewer.setSpeedPercent(percent); });
    connect(&viewer, &ReplayViewer::changed, this, &ReplayPage::refresh);
    connect(&viewer, &ReplayViewer::happened, this, &ReplayPage::showEvents);
}

void ReplayPage::steer(Direction direction, bool /*isAutoRepeat*/) {
    constexpr std::array byDirection{Action::PreviousLevel, Action::NextLevel, Action::Back,
                                     Action::Forward};
    parts().actions.trigger(byDirection[static_cast<std::size_t>(direction)]);
}

// Whoever has stopped to look wants the board clear of a banner.
Stage ReplayPage::bareStage() const {
    const State& state = shown();
    const bool isWatching = viewer_.isRunning() || (viewer_.isAtEnd() && !isInspecting());
    return {.state = state,
            .ticksSince = viewer_.review().ticksSince(),
            .highlights = {.tags = tagsFor(state)},
            .banner =
                isWatching && !state.isInPlay() ? viewOf(state.mode()).result(state) : Message{},
            .caption = replayPrompt(viewer_, keys())};
}

CaptionLine::Situation ReplayPage::situation() const {
    const bool staysWhileRunning = viewer_.isRunning() && shown().mode().isTimed;
    return {staysWhileRunning ? viewer_.board() : viewer_.review().moment(), shown().status,
            !viewer_.isRunning()};
}

void ReplayPage::refreshParts(const Stage& stage) {
    const QString badge =
        viewer_.boardCount() > 1
            ? Text::tr("Recording · %1 of %2").arg(viewer_.board()).arg(viewer_.boardCount())
            : Text::tr("Recording");
    QList<StatusReading> readings = viewOf(stage.state.mode()).readings(stage.state)
                                    << StatusReading{badge};
    if (viewer_.isResumed())
        readings.append({Text::tr("From a save")});
    showStatus(readings);
    const Timeline& timeline = viewer_.timeline();
    controls().refresh(
        {timeline.first(), timeline.last(), viewer_.review().moment(), scrubStep(timeline.mode())},
        viewer_.speedPercent());
}

} // namespace gridchase
