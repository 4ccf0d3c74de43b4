#pragma once

#include "core/grid/cost.h"

#include <QString>

#include <memory>
#include <span>

namespace gridchase {

class Trace;
struct StudentSearch;

// What is known of a cell as it is taken from the frontier, as text.
struct Figures {
    QString g;
    QString h;
    QString f;
    QString weight;   // empty for 1
    QString frontier; // how many cells it was chosen from
};

// One row of the table of searches.
struct Algorithm {
    const char* name;
    const char* title; // to be translated
    void (*run)(Trace&);
    // Why a cell came next.
    QString (*explain)(const Figures&);
    bool estimates = false;    // it has a heuristic
    bool addsEstimate = false; // to g, with a weight
    bool needsDiagonals = false;
    bool needsEvenGround = false;
};

extern const Algorithm breadthFirst;
extern const Algorithm depthFirst;
extern const Algorithm dijkstra;
extern const Algorithm greedy;
extern const Algorithm aStar;
extern const Algorithm jumpPoint;

std::span<const Algorithm* const> algorithms();
// Throws an Error that lists the names.
const Algorithm* parseAlgorithm(const QString& text);

enum class Neighbours : std::uint8_t { Four, Eight };

struct Heuristic {
    const char* title; // to be translated
    Cost (*estimate)(Cell, Cell);
};

Cost chebyshevCost(Cell a, Cell b);
std::span<const Heuristic> heuristics();
// The one that is exact where no wall is in the way.
const Heuristic& usualHeuristic(Neighbours neighbours);

// An algorithm with its settings.
struct Method {
    static constexpr int plainWeight = 100;

    const Algorithm* algorithm = &aStar;
    Neighbours neighbours = Neighbours::Eight;
    const Heuristic* heuristic = &usualHeuristic(neighbours);
    int weightPercent = plainWeight;
    // With one, its order is followed, and the algorithm says only which figures to show.
    std::shared_ptr<const StudentSearch> student;

    bool operator==(const Method&) const = default;

    double weight() const { return 1.0 * weightPercent / plainWeight; }
    QString title() const;
};

} // namespace gridchase
