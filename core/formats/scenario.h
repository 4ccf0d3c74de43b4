#pragma once

#include "core/model/map.h"

namespace gridchase {

// A Moving AI scenario: problems on one map, each with the length of a shortest way.
struct Scenario {
    struct Row {
        int bucket = 0;
        Cell start;
        Cell goal;
        QString length; // as it is published
    };

    QString name;                // of its file
    QString mapName;             // as the rows give it
    std::optional<Size> mapSize; // which the old form does not give
    QString notice;              // about what was left out
    QList<Row> rows;
    Grid grid;
};

// It has no grid yet. An Error names the file and the line.
Scenario parseScenario(const QString& text, const QString& path);
// With the map at `mapPath`, or else the one that is beside the file.
Scenario loadScenario(const QString& path, const QString& mapPath = {});

// By its name, or by how its text begins.
bool isScenario(const QString& path, QStringView start);

} // namespace gridchase
