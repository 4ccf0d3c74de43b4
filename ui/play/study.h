#pragma once

#include "ui/play/play.h"

namespace gridchase {

// What the player has picked out to look at: a chaser, or a race of all the strategies.
class Study : public QObject {
    Q_OBJECT

public:
    explicit Study(Play& play);

    std::optional<int> selectedChaser() const { return selected_; }
    // True if there is one on that cell.
    bool selectChaserAt(Cell cell);
    // After the last comes none.
    void selectNextChaser();
    void deselect();
    // Why the selected chaser takes its next step.
    QString explanation() const;

    const Race& race() const { return race_; }
    bool isRacing() const { return !race_.runners.isEmpty(); }
    // With no start given: from the selected chaser, the first, or the cell furthest from the
    // cat. Throws if the cat or the start is in a wall.
    void startRace(std::optional<Cell> start = std::nullopt);
    void endRace();

signals:
    void changed();

private:
    void runRace(int milliseconds);

    Play& play_;
    std::optional<int> selected_;
    Race race_;
    int raceRevision_ = 0;
};

} // namespace gridchase
