#pragma once

#include "core/game/playback.h"
#include "core/game/timeline.h"
#include "ui/play/frame_clock.h"
#include "ui/play/transport.h"

namespace gridchase {

// For turns that play themselves.
constexpr double msPerTurn = 230;

// A place on a timeline, standing or running. Looking changes nothing.
class Review {
public:
    Review(const Timeline& timeline, int moment) { goTo(timeline, moment); }

    const State& state() const { return state_; }
    int moment() const { return static_cast<int>(moment_); }
    // Since the state came about, for gliding.
    double ticksSince() const;

    bool isRunning() const { return isRunning_; }
    void setRunning(bool isRunning) { isRunning_ = isRunning; }
    void goTo(const Timeline& timeline, int moment);
    // Runs for this long, and stops at `end`.
    Events run(const Timeline& timeline, double milliseconds, int end);

private:
    double msPerMoment() const;

    State state_;
    double moment_ = 0;
    bool isRunning_ = false;
    RouteCache routes_;
};

// The moments that one key press scrubs by.
inline int scrubStep(const Mode& mode) {
    return mode.isTimed ? ticksPerSecond / 10 : 1;
}

// What a single step runs until. With chasers about, theirs are the steps worth stopping for.
bool anyPieceStepped(const State& before, const State& after);

// Runs a recording against the clock. The player's own game has no part in it.
class ReplayViewer : public QObject, public Transport {
    Q_OBJECT

public:
    explicit ReplayViewer(FrameClock& clock);

    // Runs it from the start.
    void open(const Playback& playback, const QString& name);

    // These need a recording.
    const QString& name() const { return name_; }
    const Timeline& timeline() const { return playback_.value().timeline; }
    const Review& review() const { return review_.value(); }
    bool isRunning() const override { return review_ && review_->isRunning(); }
    bool isResumed() const { return playback_.value().isResumed; }
    bool isAtEnd() const override { return review().moment() == timeline().last(); }
    // Boards are counted from 1, retries included.
    int board() const;
    int boardCount() const { return static_cast<int>(playback_.value().levelStarts.size()); }

    void setRunning(bool isRunning) override;
    void step() override;
    void scrubBy(int keyPresses) override {
        scrubTo(review().moment() + keyPresses * scrubStep(timeline().mode()));
    }
    void scrubToStart() override { scrubTo(timeline().first()); }
    void scrubTo(int moment);
    // To the start of the next board (1), or of this one or the one before (-1).
    void skipBoard(int way);

signals:
    void changed();
    void happened(const gridchase::Events& events);

private:
    void runFrame(double milliseconds);

    FrameClock& clock_;
    QString name_;
    std::optional<Playback> playback_;
    std::optional<Review> review_;
    double restMs_ = 0; // left of the pause in which the end of a life or level sinks in
};

} // namespace gridchase
