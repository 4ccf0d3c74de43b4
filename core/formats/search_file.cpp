#include "core/formats/search_file.h"

#include "core/base/bounds.h"
#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/formats/value_json.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace gridchase {
namespace {

constexpr DocumentKind searchDocument{"gridchase-search", 1};
constexpr int mostStudentSteps = 1'000'000;
constexpr int longestMistake = 1000;

Cell openCellIn(const Json& json, const Problem& problem) {
    Cell cell;
    read(json, cell);
    if (!problem.isOpen(cell))
        json.fail();
    return cell;
}

QList<Cell> openCellsIn(const Json& json, const Problem& problem) {
    QList<Cell> cells;
    for (const Json& item : json.list(0, mostStudentSteps))
        cells.append(openCellIn(item, problem));
    return cells;
}

bool isRouteOf(const QList<Cell>& cells, const Problem& problem) {
    const auto isNoStep = [](Cell from, Cell to) { return axisDistance(from, to) != 1; };
    return cells.first() == problem.start && cells.last() == problem.goal &&
           std::ranges::adjacent_find(cells, isNoStep) == cells.end() &&
           std::ssize(std::set<Cell>(cells.begin(), cells.end())) == cells.size();
}

void readStudentSearch(const Json& json, StudentSearch& search) {
    Problem& problem = search.problem;
    problem.grid = parseEmbeddedMap(readLines(json["rows"]), QStringLiteral("rows"), 1).grid;
    problem.start = openCellIn(json["start"], problem);
    problem.goal = openCellIn(json["goal"], problem);
    search.method.algorithm = parseAlgorithm(json["search"].text(longestName));
    if (search.method.algorithm->needsEvenGround)
        json["search"].fail(); // it would jump
    // That is the heuristic which the labs give to A*.
    search.method.heuristic =
        &*std::ranges::find(heuristics(), &chebyshevCost, &Heuristic::estimate);
    search.expanded = openCellsIn(json["expanded"], problem);
    search.route = openCellsIn(json["route"], problem);
    if (!search.route.isEmpty() && !isRouteOf(search.route, problem))
        json["route"].fail();
    search.wrongStep = json["wrongStep"].numberOrZero(static_cast<int>(search.expanded.size()));
    if (search.wrongStep > 0)
        search.mistake = oneLine(json["mistake"].text(longestMistake));
}

} // namespace

StudentSearch loadStudentSearch(const QString& path) {
    StudentSearch search{.name = QFileInfo(path).fileName()};
    searchDocument.read(readText(path, limits::mapBytes), path,
                        [&](const Json& json) { readStudentSearch(json, search); });
    return search;
}

} // namespace gridchase
