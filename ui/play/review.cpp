#include "ui/play/review.h"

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

} // namespace gridchase
