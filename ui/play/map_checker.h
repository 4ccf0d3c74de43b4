#pragma once

#include "core/model/map.h"
#include "core/model/mode.h"
#include "ui/scene/background_job.h"

namespace gridchase {

// What the editor says of a drawing.
struct MapCheck {
    QList<Cell> outOfReach;
    std::optional<QString> roundup; // of a map for Roundup: why it cannot be played, or empty
    std::optional<Plan> puzzle;     // if it has a cat, an exit and chasers
};

// Checks a map in the background.
class MapChecker : public QObject {
    Q_OBJECT

public:
    // Does nothing for the map that it had last.
    void check(const Map& map);
    void cancel();

    bool isSearching() const { return job_.isBusy(); }
    // Nothing while the search is on, or after it was cancelled.
    const std::optional<MapCheck>& result() const { return result_; }

signals:
    void changed();

private:
    std::optional<Map> map_;
    std::optional<MapCheck> result_;
    BackgroundJob job_;
};

} // namespace gridchase
