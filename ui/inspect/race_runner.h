#pragma once

#include "ui/background/background_job.h"
#include "ui/scene/stage.h"

namespace gridchase {

// A race of all the strategies after the standing cat.
class RaceRunner : public QObject {
    Q_OBJECT

public:
    const Race& race() const { return race_; }
    bool isOn() const { return !race_.runners.isEmpty() || job_.isBusy(); }

    // With no start given: from the first chaser, or the cell furthest from the cat. On a large
    // board the runners come a moment late.
    void start(const State& board, std::optional<Cell> start);
    void end();
    // A race is about one moment, and ends when the board has moved on.
    void follow(const State& board);
    // False once all have arrived.
    bool run(double milliseconds);

signals:
    void began();
    void refused(const QString& why);

private:
    Race race_;
    State board_;
    BackgroundJob job_;
};

} // namespace gridchase
