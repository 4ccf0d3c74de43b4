#pragma once

#include "core/game/recording.h"

namespace gridchase {

// A game under way: the one door to the rules for the window, headless play and replays.
class Game {
public:
    explicit Game(const Options& options);
    explicit Game(const Attempt& attempt) : Game(attempt, {attempt}) {}
    Game(Attempt attempt, Recording run);

    const State& state() const { return attempt_.state; }
    const Mode& mode() const { return state().mode(); }
    const Attempt& attempt() const { return attempt_; }
    // The run so far: all levels since the last new board or retry.
    const Recording& run() const { return run_; }

    // What is not possible now throws an Error and changes nothing.
    Outcome submit(const Input& input);

    const Timeline& timeline() const { return attempt_.timeline; }
    int moment() const { return state().moment(); }
    State stateAt(int moment) const;
    bool canUndo() const { return !mode().isTimed && moment() > timeline().first(); }
    bool canRedo() const { return moment() < timeline().last(); }

    bool isAssisted() const { return attempt_.assisted; }
    bool isRanked() const {
        return !attempt_.assisted && !attempt_.isFromFile &&
               (!mode().isNightWatch() || state().firstLevel == 1);
    }
    // It concerns only the high scores, and so is no input.
    void markAsFromFile() { attempt_.isFromFile = true; }

    // The par of a puzzle from a map can take seconds to find, so it is added later. It follows
    // from the board, and is therefore no input.
    bool lacksPar() const;
    void learnPar(const Plan& fromStart);
    // Searches for it on this thread, once for each board.
    void searchForPar();
    // Searches that were made for it elsewhere. They save time, and change no answer.
    void takeRoutes(RouteCache routes) { routes_ = std::move(routes); }

private:
    bool knowsSolutionOf(Options next) const;
    Events apply(const Command& command);
    Outcome advance(int milliseconds);
    State nextInRun(const Options& options, std::optional<int> choice);
    void goOn(int choice);
    void setOptions(const Options& options);
    void stepInHistory(int step);
    void rewind(int wanted);
    const State& freshBoard(const Options& options);
    void beginRun(const Options& options);
    void addToRun(const Input& input);

    Attempt attempt_;
    Recording run_;
    // These only save work.
    std::optional<State> freshBoard_;
    std::optional<Options> optionsWithoutPar_;
    mutable RouteCache routes_;
};

} // namespace gridchase
