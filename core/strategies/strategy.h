#pragma once

#include "core/grid.h"

#include <QString>

#include <span>

namespace gridchase {

// All that a chaser knows.
struct Chase {
    const Grid& grid;
    Cell chaser;
    Cell cat;
    Direction catFacing;
};

struct Decision {
    Cell step;   // its own cell if it stays
    Cell target; // what it aims at
};

struct Strategy {
    const char* name;
    const char* summary; // to be translated
    Decision (*decide)(const Chase&);
    // One sentence on why decide() answers as it does.
    QString (*explain)(const Chase&);
    bool searchesRoutes = false;
    bool readsFacing = false;
};

extern const Strategy sightStrategy;
extern const Strategy axisStrategy;
extern const Strategy pathStrategy;
extern const Strategy ambushStrategy;

std::span<const Strategy* const> strategies();
// Its row in that table, by which a view picks its silhouette and colour.
int rowOf(const Strategy* strategy);

// A length as the explanations show it.
QString describeLength(double cells);

} // namespace gridchase
