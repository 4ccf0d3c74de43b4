#include "ui/play/replay.h"

#include "ui/scene/stage.h"

namespace gridchase {

double Review::msPerMoment() const {
    return state_.mode().isTimed ? tickMs : msPerTurn;
}

double Review::ticksSince() const {
    const bool glides = isRunning_ || (state_.mode().isTimed && state_.isInPlay());
    return glides ? (moment_ - moment()) * msPerMoment() / tickMs : Stage::atRest;
}

void Review::goTo(const Timeline& timeline, int moment) {
    moment_ = std::clamp(moment, timeline.first(), timeline.last());
    state_ = timeline.stateAt(this->moment(), routes_);
    isRunning_ = false;
}

Events Review::run(const Timeline& timeline, double milliseconds, int end) {
    const int from = moment();
    moment_ = std::min<double>(end, moment_ + milliseconds / msPerMoment());
    isRunning_ = moment() < end;
    return timeline.playOn(state_, from, moment(), routes_);
}

bool anyPieceStepped(const State& before, const State& after) {
    return before.cat.cell != after.cat.cell ||
           !std::ranges::equal(before.chasers, after.chasers, {}, &Actor::cell, &Actor::cell) ||
           (after.chasers.isEmpty() &&
            !std::ranges::equal(before.rats, after.rats, {}, &Actor::cell, &Actor::cell));
}

ReplayViewer::ReplayViewer(FrameClock& clock) : clock_(clock) {
    connect(&clock, &FrameClock::framePassed, this, &ReplayViewer::runFrame);
}

void ReplayViewer::open(const Playback& playback, const QString& name) {
    name_ = name;
    playback_ = playback;
    review_.emplace(timeline(), timeline().first());
    setSpeedPercent(100);
    setRunning(true);
}

int ReplayViewer::board() const {
    const QList<int>& starts = playback_.value().levelStarts;
    return static_cast<int>(std::ranges::upper_bound(starts, review().moment()) - starts.begin());
}

void ReplayViewer::setRunning(bool isRunning) {
    constexpr double lookAtStartMs = 600;
    if (!review_)
        return;
    if (isRunning && isAtEnd())
        review_->goTo(timeline(), timeline().first());
    review_->setRunning(isRunning && !isAtEnd());
    restMs_ = review().moment() == timeline().first() ? lookAtStartMs : 0;
    if (isRunning)
        clock_.requestFrame();
    emit changed();
}

void ReplayViewer::step() {
    const State before = review().state();
    const int end = std::min(timeline().last(),
                             review().moment() + (before.mode().isTimed ? ticksPerSecond : 1));
    while (review().moment() < end && !anyPieceStepped(before, review().state()))
        review_->run(timeline(), tickMs, end);
    setRunning(false);
}

void ReplayViewer::scrubTo(int moment) {
    review_.value().goTo(timeline(), moment);
    emit changed();
}

void ReplayViewer::skipBoard(int way) {
    const QList<int>& starts = playback_.value().levelStarts;
    const int thisStart = starts[board() - 1];
    // Just after a start, "back" means the board before, or it could never be reached while
    // running.
    const bool isJustBegun =
        review().moment() - thisStart <= (isRunning() ? 10 * scrubStep(timeline().mode()) : 0);
    const bool wasRunning = isRunning();
    if (way > 0)
        scrubTo(starts.value(board(), timeline().last()));
    else
        scrubTo(isJustBegun ? starts.value(board() - 2, thisStart) : thisStart);
    setRunning(wasRunning && !isAtEnd());
}

void ReplayViewer::runFrame(double milliseconds) {
    constexpr double restAtEndMs = 1000;
    if (!isRunning())
        return;
    clock_.requestFrame();
    milliseconds *= speedPercent() / 100.0;
    if (restMs_ > 0) {
        restMs_ -= milliseconds;
        return;
    }
    // A tick's time at once, so that the moment in which a life or a level ends is not run past.
    for (; milliseconds > 0 && isRunning() && restMs_ <= 0; milliseconds -= tickMs) {
        const bool wasInPlay = review().state().isInPlay();
        const Events events =
            review_->run(timeline(), std::min<double>(tickMs, milliseconds), timeline().last());
        if (wasInPlay && !review().state().isInPlay())
            restMs_ = restAtEndMs;
        if (!events.empty())
            emit happened(events);
    }
    emit changed();
}

} // namespace gridchase
