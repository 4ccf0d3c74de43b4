#pragma once

#include "core/session/game.h"
#include "ui/play/performance.h"
#include "ui/play/review.h"
#include "ui/play/steering.h"
#include "ui/scene/stage.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace gridchase {

// Runs a game against the clock: pause, speed, review, and the waits between lives and levels.
// It owns the one timer, which runs only while something moves.
class Play : public QObject {
    Q_OBJECT

public:
    enum class Pause : std::uint8_t { None, Asked, FocusLost };

    static constexpr std::array speedPercents{25, 50, 75, 100, 150, 200};

    Play();

    bool hasGame() const { return game_.has_value(); }
    // These need a game.
    const Game& game() const { return game_.value(); }
    const State& state() const { return game().state(); }
    // The state on show, which in a review lies in the past.
    const State& shown() const { return review_ ? review_->state() : state(); }
    double ticksSinceShown() const;
    // Goes up whenever the game changes.
    int revision() const { return revision_; }

    void start(Game game, Pause pause = Pause::None);

    // What the rules refuse is reported through refused().
    bool apply(const Command& command);
    void steer(Direction direction, bool isAutoRepeat);
    void letGo(Direction direction);
    void proceed();
    void newBoard();
    void retry();
    void changeOptions(const Options& options);
    void undo();
    void redo();
    // Runs until the player does anything else.
    void perform(const Performance& performance);
    void markAssisted();
    void learnPar(const Plan& fromStart);

    Pause pause() const { return pause_; }
    void setPause(Pause pause);
    // Stops whatever runs by itself, and forgets which keys were down.
    void interrupt(Pause reason);
    bool isHalted() const { return pause_ != Pause::None || review_; }
    bool isRunning() const;
    bool isInInterlude() const { return interludeMs_ > 0; }
    // Lets a timed game run until the next piece has stepped, and pauses it.
    void step();
    int speedPercent() const { return speedPercent_; }
    void setSpeedPercent(int percent);

    bool isReviewing() const { return review_.has_value(); }
    bool isReplaying() const { return review_ && review_->isReplay(); }
    int shownMoment() const { return review_ ? review_->moment() : game().moment(); }
    // The moments that one key press scrubs by.
    int scrubStep() const { return game().mode().isTimed ? ticksPerSecond / 10 : 1; }
    void scrubTo(int moment);
    void replay();
    void playOnFromReview();
    void endReview();

    // One frame. The timer calls it, and so can a test.
    void advance(qint64 elapsedMs);
    void requestFrame();
    bool isTicking() const { return timer_.isActive(); }

signals:
    void changed();
    void happened(const gridchase::Events& events);
    void refused(const QString& why);
    // Another run is taking the place of this one. levelBegan() follows.
    void runReplaced(const gridchase::Progress& before);
    void levelBegan();
    // Whoever is still animating answers with requestFrame().
    void framePassed(int milliseconds);

private:
    template <class Change>
    bool attempt(Change change);
    template <class Change>
    void replaceRun(Change change);
    void beginLevel();
    void report(const Events& events);
    void runRules(double milliseconds);
    template <class Change>
    void moveInHistory(Change change);
    void advancePerformance(int milliseconds);
    void announce();
    void runTimer();

    std::optional<Game> game_;
    int revision_ = 0;
    Steering steering_;
    Pause pause_ = Pause::None;
    int speedPercent_ = 100;
    double spareMs_ = 0;
    double ticksSince_ = Stage::atRest;
    int interludeMs_ = 0;
    std::optional<Review> review_;
    Performance performance_;
    bool frameRequested_ = false;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
};

} // namespace gridchase
