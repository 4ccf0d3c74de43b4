#pragma once

#include "core/game/game.h"
#include "core/game/session.h"
#include "ui/play/controllers.h"
#include "ui/play/frame_clock.h"
#include "ui/play/replay.h"
#include "ui/play/route_prefetcher.h"
#include "ui/play/slow_motion.h"
#include "ui/scene/stage.h"

namespace gridchase {

constexpr double interludeMs = 1400;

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

    bool hasGame() const { return session_.has_value(); }
    // These need a game.
    const Session& session() const { return session_.value(); }
    const Game& game() const { return std::get<Game>(session()); }
    const State& state() const { return game().state(); }
    const Mode& mode() const { return game().mode(); }
    // The state on show, which in a review lies in the past.
    const State& shown() const { return isReviewing() ? review().state() : state(); }
    int shownMoment() const { return isReviewing() ? review().moment() : game().moment(); }
    double ticksSinceShown() const { return isReviewing() ? review().ticksSince() : ticksSince_; }
    // Goes up whenever the state changes.
    int revision() const { return revision_; }
    const RoutePrefetcher& prefetcher() const { return prefetcher_; } // for benchmarks

    // A game that was under way starts paused.
    void start(Game game);
    // What the game refuses is reported through refused().
    bool submit(const Input& input);
    // A hint or the solution is being shown.
    void takeHelp();
    void learnPar(const Plan& fromStart);

    KeyController& keys() { return keys_; }
    MoveController& moves() { return moves_; }
    RunController& runner() { return runner_; }
    SlowMotion& slowMotion() { return slowMotion_; }
    // True if the cat is the player's to move now.
    bool awaitsPlayer() const {
        return state().isInPlay() && !programPlaysCat() && !programIsDeciding();
    }

    const Program* program() const { return program_; }
    bool programPlaysCat() const { return program_ != nullptr && program_->playsCat(); }

    // True if it goes on without the player. It can then be paused, and scrubbing only looks back.
    bool goesByItself() const { return mode().isTimed || programPlaysCat(); }
    bool isRunning() const;
    bool isInInterlude() const { return std::holds_alternative<Interlude>(phase_); }
    // From 0 to 1, and 1 outside an interlude.
    double interludeProgress() const;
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
    // From a little while ago to the present. If the cheese is gone, from before its last wedge was
    // taken.
    void replay();
    void playOnFromReview() { submit(input::Rewind{shownMoment()}); }
    void endReview();

signals:
    void changed();
    // By start(), before any other signal about that game.
    void started();
    void inputTaken(const gridchase::Input& input);
    // A program's look-ahead has become the game, by these inputs.
    void adopted(const QList<gridchase::Input>& inputs);
    void happened(const gridchase::Events& events);
    void helpShown();
    void parLearnt();
    void refused(const QString& why);
    // Another run is taking the place of this one. levelBegan() follows.
    void runReplaced(const gridchase::Game& before);
    void levelBegan();

private:
    // The link to a program is the other half of this class, and may use all that is private.
    friend class ProgramLink;
    void setProgram(Program& program);
    Outcome takeFromProgram(const Input& input);
    void adopt(const Game& game, const QList<Input>& inputs);
    // It has answered or asked for time, so what waited for that can go on.
    void catchUp();

    Game& mutableGame() { return std::get<Game>(session_.value()); }
    const Review& review() const { return std::get<Review>(phase_); }
    Phase haltedPhase(Pause reason) const;
    Outcome take(const Input& input);
    Outcome takeBoard(const Input& input);
    Outcome takePast(const Input& input);
    Outcome route(const Input& input);
    bool programIsDeciding() const;
    bool mayTick() const;

    void startClock();
    void beginLevel();
    void interruptControllers();
    void askControllers(double milliseconds);
    void runRules(double milliseconds);
    void runInterlude(double milliseconds);
    void runFrame(double milliseconds);
    void announce();

    FrameClock& clock_;
    std::optional<Session> session_; // always a game
    int revision_ = 0;
    RoutePrefetcher prefetcher_;
    Phase phase_;
    KeyController keys_{*this};
    MoveController moves_{*this};
    RunController runner_{*this};
    QList<Controller*> controllers_{&keys_, &moves_, &runner_};
    bool isSteering_ = false; // their inputs are announced together
    Program* program_ = nullptr;
    QList<Command> deferred_; // the player's, until the program has decided
    std::optional<State> singleStepFrom_;
    SlowMotion slowMotion_;
    int lastTheft_ = 0; // the tick at which a rat last took cheese
    int speedPercent_ = 100;
    double spareMs_ = 0;
    double ticksSince_ = Stage::atRest;
};

} // namespace gridchase
