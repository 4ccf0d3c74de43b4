#pragma once

#include "ui/play/transport.h"
#include "ui/scene/background_job.h"
#include "ui/scene/route_worker.h"
#include "ui/scene/stage.h"

namespace gridchase {

// The chaser that the player has picked out, and why it takes its next step.
class ChaserInspector {
public:
    explicit ChaserInspector(const std::function<void()>& onLateReply);

    std::optional<int> selected() const { return selected_; }
    // True if there is one on that cell.
    bool selectAt(const State& state, Cell cell);
    // After the last comes none.
    void selectNext(const State& state);
    void deselect() { select(std::nullopt); }

    // Empty if the state has no such chaser. On a large board it comes a moment late.
    Explanation explanation(const State& state);

private:
    void select(std::optional<int> index);

    std::optional<int> selected_;
    RouteWorker<ChaseQuestion, Explanation> explanation_;
};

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
