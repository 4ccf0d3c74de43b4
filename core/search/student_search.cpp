#include "core/search/student_search.h"

#include "core/base/text.h"

namespace gridchase {

// Only the order is known, so a cell's parent is taken to be the best that the program had seen.
void followStudent(Trace& trace) {
    const StudentSearch& student = *trace.method().student;
    for (const Cell cell : student.expanded) {
        if (!trace.hasReached(cell))
            trace.reach(cell, trace.problem().start);
        trace.expand(cell);
        if (cell == trace.problem().goal)
            continue;
        for (const Cell next : trace.neighboursOf(cell)) {
            const Cost g = trace.g(cell) + trace.problem().costOfStep(cell, next);
            if (!trace.hasReached(next) || (!trace.isClosed(next) && g < trace.g(next)))
                trace.reach(next, cell);
        }
    }
    for (int step = 1; step < student.route.size(); ++step)
        trace.reach(student.route[step], student.route[step - 1]);
}

QString explainStudent(const Figures& cell) {
    return Text::tr("It chose this from the %1 in the frontier: g = %2.")
        .arg(cell.frontier, cell.g);
}

} // namespace gridchase
