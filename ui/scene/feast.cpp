#include "ui/scene/feast.h"

#include "core/base/bounds.h"

#include <algorithm>
#include <cmath>

namespace gridchase {

double grandeurOf(int rats) {
    constexpr double grandest = 20;
    return std::min(1.0, rats / grandest);
}

void Feast::shut(const Event& penShut) {
    ratsShutIn_ = penShut.count;
    msSinceShut_ = 0;
}

void Feast::gulp(const Event& gulped, Figure::Kind rat) {
    constexpr int mostMorsels = 6; // a program can play a whole feast within one frame
    const bool isSamePen = gulped.count == rats_ + 1;
    points_ = std::min(limits::counter, (isSamePen ? points_ : 0) + gulped.points);
    rats_ = gulped.count;
    lastCell_ = gulped.cell;
    msSinceGulp_ = 0;
    morsels_.append({rat, gulped.cell, gulped.count});
    if (morsels_.size() > mostMorsels)
        morsels_.removeFirst();
}

void Feast::age(int milliseconds) {
    msSinceGulp_ = std::min(counterMs, msSinceGulp_ + milliseconds);
    msSinceShut_ = std::min(joltMs, msSinceShut_ + milliseconds);
    for (Morsel& morsel : morsels_)
        morsel.ageMs += milliseconds;
    morsels_.removeIf([](const Morsel& morsel) { return morsel.ageMs >= flightMs; });
}

Figure::Mood Feast::mood() const {
    constexpr int swallowMs = 380;
    if (msSinceGulp_ < flightMs)
        return Figure::Mood::Gaping;
    return msSinceGulp_ < flightMs + swallowMs ? Figure::Mood::Swallowing : Figure::Mood::Plain;
}

std::uint8_t Feast::girth() const {
    constexpr double shrinkMs = 500;
    const double kept = std::min(1.0, (counterMs - msSinceGulp_) / shrinkMs);
    return static_cast<std::uint8_t>(std::lround(Figure::mostGirth * grandeurOf(rats_) * kept));
}

double Feast::jolt() const {
    const double progress = 1.0 * msSinceShut_ / joltMs;
    return 4 * progress * (1 - progress) * std::lerp(0.1, 0.55, grandeurOf(ratsShutIn_));
}

} // namespace gridchase
