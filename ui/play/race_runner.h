#pragma once

#include "ui/play/transport.h"
#include "ui/scene/background_job.h"
#include "ui/scene/stage.h"

namespace gridchase {

// A race of all the strategies after the standing cat.
class RaceRunner : public QObject {
    Q_OBJECT

public:
    Race race() const { return {runners_, playhead_.place(), playhead_.isAtEnd()}; }
    // Its moments are cells covered.
    Playhead& playhead() { return playhead_; }
    bool isOn() const { return !runners_.isEmpty() || job_.isBusy(); }

    // With no start given: from the first chaser, or the cell furthest from the cat. On a large
    // board the runners come a moment late.
    void start(const State& board, std::optional<Cell> start);
    void end();
    // A race is about one moment, and ends when the board has moved on.
    void follow(const State& board);

signals:
    void began();
    void refused(const QString& why);

private:
    static constexpr double cellsPerSecond = 9;
    static constexpr double longestSeconds = 8;

    QList<Forecast> runners_;
    Playhead playhead_{cellsPerSecond, longestSeconds};
    State board_;
    BackgroundJob job_;
};

} // namespace gridchase
