#include "ui/play/slow_motion.h"

#include "core/roundup/pens.h"

namespace gridchase {
namespace {

constexpr double slowRate = 0.25;
constexpr int smallestFeast = 3; // rats

} // namespace

void SlowMotion::reset() {
    meterMs_ = fullMeterMs;
    freezeMs_ = lastGulpMs_ = 0;
}

void SlowMotion::follow(const Events& events, const State& after) {
    constexpr double refillMsPerRat = 250;
    constexpr double freezeMsPerRat = 14;
    constexpr double longestFreezeMs = 240;
    constexpr double lastGulpMsPerRat = 40;
    constexpr double longestLastGulpMs = 600;
    for (const Event& event : events) {
        const bool isGulp = event.kind == Event::Kind::Gulped;
        // Where there are no pens to feast in, every catch counts.
        const bool isCatch = !after.roundup && (event.kind == Event::Kind::RatEaten ||
                                                event.kind == Event::Kind::PennedRatEaten);
        if (isGulp || isCatch)
            meterMs_ = std::min(fullMeterMs, meterMs_ + refillMsPerRat);
        if (!settings_.marksFeasts || event.count < smallestFeast)
            continue;
        if (event.kind == Event::Kind::PenShut)
            freezeMs_ = std::min(longestFreezeMs, event.count * freezeMsPerRat);
        if (const Pen* pen = isGulp ? penAt(*after.roundup, event.cell) : nullptr;
            pen != nullptr && ratsIn(after, *pen) == 0)
            lastGulpMs_ = std::min(longestLastGulpMs, event.count * lastGulpMsPerRat);
    }
}

double SlowMotion::rate() const {
    return isSlowedForFence() || lastGulpMs_ > 0 ? slowRate : 1;
}

double SlowMotion::pass(double realMs) {
    const double frozenMs = std::min(realMs, freezeMs_);
    freezeMs_ -= frozenMs;
    realMs -= frozenMs;
    const double gameMs = realMs * rate();
    if (isSlowedForFence())
        meterMs_ = std::max(0.0, meterMs_ - realMs);
    lastGulpMs_ = std::max(0.0, lastGulpMs_ - realMs);
    return gameMs;
}

std::optional<double> SlowMotion::meter() const {
    if (!settings_.slowsForFences || (meterMs_ == fullMeterMs && !isPlacing_))
        return std::nullopt;
    return meterMs_ / fullMeterMs;
}

} // namespace gridchase
