#pragma once

#include "core/base/functional.h"
#include "core/grid/grid.h"
#include "core/search/method.h"

#include <QVarLengthArray>

#include <limits>
#include <vector>

namespace gridchase {

// A way is sought as a chaser walks: over floor and mud, and round corners.
struct Problem {
    Grid grid;
    Cell start;
    Cell goal;

    bool operator==(const Problem&) const = default;

    bool isOpen(Cell cell) const { return grid.admits(cell, Mover::Chaser); }
    Cost costOfStep(Cell from, Cell to) const { return openCost(from, to) * costOf(grid.at(to)); }
};

// A whole search, kept so that any moment of it can be shown at once. A moment is a number of
// expansions, and each cell notes when it joined the frontier and when it left.
class Trace {
public:
    static constexpr int never = std::numeric_limits<int>::max();
    // Past this many, a cell in the frontier shows the way that it ends up with.
    static constexpr std::size_t mostRevisions = 1'000'000;

    struct Way {
        Cost g = 0;
        Cell parent; // the start is its own
    };

    // Runs the search. Once cancelled, it is of no use.
    Trace(Problem problem, const Method& method, Cancelled cancelled = {});

    const Problem& problem() const { return problem_; }
    const Method& method() const { return method_; }
    // Why the method cannot search this problem, in which case it has expanded nothing.
    const QString& refusal() const { return refusal_; }
    void requireSearched() const;

    // For an algorithm, which begins with the start in its frontier.
    QVarLengthArray<Cell, 8> neighboursOf(Cell cell) const;
    bool hasReached(Cell cell) const { return openedAt(cell) != never; }
    bool isClosed(Cell cell) const { return closedAt(cell) != never; }
    Cost g(Cell cell) const { return nodeOf(cell).g; }
    Cell parentOf(Cell cell) const { return cellAt(nodeOf(cell).parent); }
    Cost h(Cell cell) const { return method_.heuristic->estimate(cell, problem_.goal); }
    Cost weightedH(Cell cell) const {
        return h(cell) * method_.weightPercent / Method::plainWeight;
    }
    // Closes the cell. False if the search is over.
    bool expand(Cell cell);
    // Notes a way from the cell that was last expanded, in the place of any earlier one.
    void reach(Cell next, Cell from);

    // For whoever looks at it afterwards.
    int expansions() const { return static_cast<int>(expansions_.size()); }
    // These count from 1.
    Cell expanded(int moment) const { return cellAt(expansions_[moment - 1].index); }
    QString whyExpanded(int moment) const;
    int openedAt(Cell cell) const { return nodeOf(cell).openedAt; }
    int closedAt(Cell cell) const { return nodeOf(cell).closedAt; }
    // Of a cell that had been reached by then.
    Way wayAt(Cell cell, int moment) const;
    // Every cell from start to goal. Empty if there is no route.
    const QList<Cell>& path() const { return path_; }
    std::optional<double> length() const;

private:
    struct Node {
        Cost g = 0;
        int parent = 0;
        int openedAt = never;
        int closedAt = never;
    };
    struct Expansion {
        int index;
        int frontier; // its size just before
    };
    // A way that a better one has replaced.
    struct Revision {
        int index;
        int until;
        Way way;

        std::pair<int, int> key() const { return {index, until}; }
    };

    const Node& nodeOf(Cell cell) const { return nodes_[problem_.grid.indexOf(cell)]; }
    Cell cellAt(int index) const {
        return {index % problem_.grid.width(), index / problem_.grid.width()};
    }
    void tracePath();

    Problem problem_;
    Method method_;
    QString refusal_;
    Cancelled cancelled_;
    std::vector<Node> nodes_;
    std::vector<Expansion> expansions_;
    std::vector<Revision> revisions_;
    int frontier_ = 0;
    QList<Cell> path_;
};

} // namespace gridchase
