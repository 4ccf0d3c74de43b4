#pragma once

#include "core/grid/route_cache.h"
#include "core/model/state.h"

#include <span>

namespace gridchase {

// Which side an agent plays, and with what.
enum class Task : std::uint8_t { Cat, Fences, Chasers };

// Writes a state as planes of bytes, each by row and column. docs/learning.md describes them.
class Observer {
public:
    // For games like this one. A smaller board lies at the top left of the planes, with wall beyond
    // it.
    Observer(Task task, const State& start);

    static QStringList planeNames(Task task, bool isNight);
    QStringList planeNames() const { return planeNames(task_, isNight_); }
    std::size_t bytes() const { return planeCount_ * area_; }
    void write(const State& state, RouteCache& routes, std::span<std::uint8_t> planes);

private:
    void learnGround(const Grid& grid);

    Task task_;
    bool isNight_;
    Size size_;
    std::size_t area_;
    std::size_t planeCount_;
    // The first two planes seldom change.
    Grid grid_;
    std::vector<std::uint8_t> ground_;
};

} // namespace gridchase
