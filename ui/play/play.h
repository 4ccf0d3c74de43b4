#pragma once

#include "core/session/game.h"
#include "ui/play/frame_clock.h"
#include "ui/play/key_controller.h"
#include "ui/play/review.h"
#include "ui/scene/stage.h"

#include <memory>

namespace gridchase {

enum class Side : std::uint8_t { Cat, Chasers };
enum class Pause : std::uint8_t { Asked, FocusLost };

// Runs a game against the clock: pause, speed, review, and the waits between lives and levels.
class Play : public QObject {
    Q_OBJECT

public:
    struct Live {};    // running, or waiting for the player
    struct Interlude { // after a life or a level
        double msLeft;
    };
    struct Paused {
        Pause reason;
    };
    using Phase = std::variant<Live, Interlude, Paused, Review>;

    explicit Play(FrameClock& clock);

    bool hasGame() const { return game_.has_value(); }
    // These need a game.
    const Game& game() const { return game_.value(); }
    const State& state() const { return game().state(); }
    const Mode& mode() const { return game().mode(); }
    // The state on show, which in a review lies in the past.
    const State& shown() const { return isReviewing() ? review().state() : state(); }
    int shownMoment() const { return isReviewing() ? review().moment() : game().moment(); }
    double ticksSinceShown() const { return isReviewing() ? review().ticksSince() : ticksSince_; }
    // Goes up whenever the state changes.
    int revision() const { return revision_; }

    // A game that was under way starts paused.
    void start(Game game);
    // What the game refuses is reported through refused().
    bool submit(const Input& input);
    // A hint or the solution is being shown.
    void takeHelp();
    void learnPar(const Plan& fromStart);

    // Until it is over. Without one the keys play the cat, and their strategies the chasers.
    void setController(Side side, std::unique_ptr<Controller> controller);
    // In a timed game.
    void steer(Direction direction, bool isAutoRepeat);
    // In a game of turns.
    void move(Move move);
    void letGo(Direction direction) { keys_.release(direction); }

    bool isRunning() const;
    bool isInInterlude() const { return std::holds_alternative<Interlude>(phase_); }
    std::optional<Pause> pause() const;
    bool isReviewing() const { return std::holds_alternative<Review>(phase_); }
    bool isReplaying() const { return isReviewing() && review().isRunning(); }
    bool isHalted() const { return pause() || isReviewing(); }

    // Stops whatever runs by itself, and forgets which keys were down.
    void interrupt(Pause reason);
    void resume();
    // Lets a timed game run until the next piece has stepped, and pauses it.
    void step();
    int speedPercent() const { return speedPercent_; }
    void setSpeedPercent(int percent);

    void scrubTo(int moment);
    // From a little while ago to the present.
    void replay();
    void playOnFromReview() { submit(input::Rewind{shownMoment()}); }
    void endReview();

signals:
    void changed();
    // By start(), before any other signal about that game.
    void started();
    void inputTaken(const gridchase::Input& input);
    void happened(const gridchase::Events& events);
    void helpShown();
    void refused(const QString& why);
    // Another run is taking the place of this one. levelBegan() follows.
    void runReplaced(const gridchase::Game& before);
    void levelBegan();

private:
    const Review& review() const { return std::get<Review>(phase_); }
    Phase haltedPhase(Pause reason) const;
    void take(const Input& input);
    void takeBoard(const Input& input);
    void takePast(const Input& input);
    void startClock();
    void beginLevel();
    void interruptControllers();
    void askControllers(double milliseconds);
    void runRules(double milliseconds);
    void runInterlude(double milliseconds);
    void runFrame(double milliseconds);
    void announce();

    FrameClock& clock_;
    std::optional<Game> game_;
    int revision_ = 0;
    Phase phase_;
    KeyController keys_;
    std::array<std::unique_ptr<Controller>, 2> controllers_; // by Side
    int speedPercent_ = 100;
    double spareMs_ = 0;
    double ticksSince_ = Stage::atRest;
};

} // namespace gridchase
