#include "core/base/text.h"
#include "ui/pages/board_page.h"
#include "ui/pages/control_bar.h"
#include "ui/play/transport.h"

namespace gridchase {

void BoardPage::define(Action action, const std::function<void()>& run,
                       const Actions::Test& isEnabled, const Actions::Test& isOn) {
    parts_.actions.define(
        action,
        [this, run] {
            run();
            refresh();
        },
        [this, isEnabled] { return !isHidden() && (!isEnabled || isEnabled()); }, isOn);
}

// Whoever asks to see the chase should see something.
void BoardPage::toggleChasePanel() {
    showsChasePanel_ = !showsChasePanel_;
    panelOverlays_ = showsChasePanel_ && !chosenOverlays() ? Overlay::Routes : Overlays();
}

void BoardPage::defineInspecting() {
    define(
        Action::ChasePanel, [this] { toggleChasePanel(); }, [this] { return isOfAGame(); },
        [this] { return showsChasePanel_; });
    define(
        Action::NextChaser, [this] { inspector_.selectNext(shown()); },
        [this] { return shown().mode().hasChasers; });
    define(
        Action::Race,
        [this] {
            const int selected = inspector_.selected().value_or(-1);
            if (race_.isOn())
                race_.end();
            else if (selected >= 0 && selected < shown().chasers.size())
                startRace(shown().chasers[selected].cell);
            else
                startRace(std::nullopt);
            showsChasePanel_ = showsChasePanel_ || race_.isOn();
        },
        [this] { return isOfAGame(); }, [this] { return race_.isOn(); });
}

void BoardPage::defineTransport(const std::function<Transport*()>& transport) {
    const auto applies = [=] { return transport() != nullptr; };
    const auto toggle = [=] { transport()->setRunning(!transport()->isRunning()); };
    define(Action::Pause, toggle, applies, [=] { return !transport()->isRunning(); });
    define(Action::Use, toggle, applies);
    define(Action::Confirm, toggle, applies);
    define(
        Action::Step, [=] { transport()->step(); }, applies);
    define(
        Action::Retry, [=] { transport()->scrubToStart(); }, applies);
    for (const int way : {-1, 1}) {
        define(
            way < 0 ? Action::Slower : Action::Faster,
            [=] { transport()->setSpeedPercent(speedAfter(transport()->speedPercent(), way)); },
            applies);
        define(
            way < 0 ? Action::Back : Action::Forward, [=] { transport()->scrubBy(way); }, applies);
    }
}

// Its actions are defined first, and so come before the page's own.
void BoardPage::definePlayhead() {
    defineTransport([this] { return playhead(); });
    ControlBar& bar = *playheadControls_;
    bar.addButton(Action::Pause);
    bar.addButton(Action::Step, Text::tr("Step"));
    bar.addTimeline();
    bar.addSpeed();
    connect(&bar, &ControlBar::scrubbed, this, [this](int moment) {
        playhead()->goTo(moment);
        refresh();
    });
    connect(&bar, &ControlBar::speedChosen, this,
            [this](int percent) { playhead()->setSpeedPercent(percent); });
}

void BoardPage::defineOverlays() {
    for (const OverlayInfo& info : overlayTable) {
        const auto isOn = [this, &info] { return overlays().testFlag(info.overlay); };
        define(
            info.action,
            [this, &info, isOn] {
                chosenOverlays().setFlag(info.overlay, !isOn());
                panelOverlays_.setFlag(info.overlay, false);
                const QString legend = bareStage().hasCat ? Text::tr(info.legend)
                                                          : Text::tr("Put a cat on the map first");
                say(isOn() ? titleOf(info.action) + QStringLiteral(": ") + legend : QString());
            },
            [this, &info] { return isOfAGame() && info.appliesTo(shown().mode()); }, isOn);
    }
}

void BoardPage::defineZoom() {
    constexpr double zoomStep = 1.25;
    define(Action::ZoomIn, [this] { view_->zoomBy(zoomStep); });
    define(Action::ZoomOut, [this] { view_->zoomBy(1 / zoomStep); });
    define(Action::ZoomWhole, [this] { view_->toggleWholeBoard(); });
}

} // namespace gridchase
