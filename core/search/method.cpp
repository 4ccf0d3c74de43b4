#include "core/search/method.h"

#include "core/base/parsing.h"

namespace gridchase {
namespace {

Cost manhattanCost(Cell a, Cell b) {
    return (std::abs(a.x - b.x) + std::abs(a.y - b.y)) * straightCost;
}

Cost euclideanCost(Cell a, Cell b) {
    return static_cast<Cost>(distance(a, b) * straightCost);
}

} // namespace

Cost chebyshevCost(Cell a, Cell b) {
    return axisDistance(a, b) * straightCost;
}

std::span<const Algorithm* const> algorithms() {
    static constexpr std::array table{&breadthFirst, &depthFirst, &dijkstra,
                                      &greedy,       &aStar,      &jumpPoint};
    return table;
}

const Algorithm* parseAlgorithm(const QString& text) {
    return algorithms()[parseChoice("search", text, namesIn(algorithms()))];
}

QString Method::title() const {
    return student ? Text::tr("Your program") : Text::tr(algorithm->title);
}

std::span<const Heuristic> heuristics() {
    static constexpr std::array table{
        Heuristic{QT_TRANSLATE_NOOP("Text", "Manhattan"), manhattanCost},
        Heuristic{QT_TRANSLATE_NOOP("Text", "Octile"), openCost},
        Heuristic{QT_TRANSLATE_NOOP("Text", "Euclidean"), euclideanCost},
        Heuristic{QT_TRANSLATE_NOOP("Text", "Chebyshev"), chebyshevCost}};
    return table;
}

const Heuristic& usualHeuristic(Neighbours neighbours) {
    return *std::ranges::find(heuristics(),
                              neighbours == Neighbours::Four ? &manhattanCost : &openCost,
                              &Heuristic::estimate);
}

} // namespace gridchase
