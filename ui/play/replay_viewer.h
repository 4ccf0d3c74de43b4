#pragma once

#include "core/game/playback.h"
#include "ui/play/frame_clock.h"
#include "ui/play/review.h"
#include "ui/play/transport.h"

namespace gridchase {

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
