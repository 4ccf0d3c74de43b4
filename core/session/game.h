#pragma once

#include "core/modes/mode.h"
#include "core/session/history.h"
#include "core/session/timeline.h"

namespace gridchase {

// All that a saved game holds.
struct Progress {
    History history;       // a timed mode has just the one state
    int spareMs = 0;       // time that has passed but does not yet make a tick
    bool assisted = false; // outside the states, so that no undo or rewind takes it back

    bool operator==(const Progress&) const = default;
};

// A game under way: the one door to the rules for the window and for headless play. A call that
// is not possible now throws an Error and changes nothing.
class Game {
public:
    explicit Game(const Options& options);
    explicit Game(Progress progress);

    const State& state() const { return progress_.history.current(); }
    const Mode& mode() const { return state().mode(); }
    const Progress& progress() const { return progress_; }

    Events apply(const Command& command);
    // Lets time pass, and stops early if the status changes.
    Events pass(int milliseconds);

    // Goes on to the next level or the next life.
    void proceed();
    void newBoard();
    void retry();
    // Starts the level that these options describe, within the run if one is under way.
    void changeOptions(const Options& options);

    bool canUndo() const { return progress_.history.position() > 0; }
    bool canRedo() const { return progress_.history.position() < progress_.history.last(); }
    void undo();
    void redo();

    // A moment of the level is a tick in a timed mode, and otherwise a place in the history.
    int firstMoment() const;
    int moment() const;
    int lastMoment() const;
    State stateAt(int moment) const;
    void returnTo(int moment);
    const Timeline& timeline() const { return timeline_; }

    bool isAssisted() const { return progress_.assisted; }
    void markAssisted() { progress_.assisted = true; }
    // True if that is this puzzle again, and the player has had help with it.
    bool knowsSolutionOf(Options next) const;

    // True for a puzzle from a map, whose par the caller has to search for from moment 0.
    bool lacksPar() const { return mode().isPuzzle() && state().exit && !state().par; }
    void learnPar(const Plan& fromStart);

private:
    void begin(const State& state, bool assisted);

    Progress progress_;
    Timeline timeline_;
};

} // namespace gridchase
