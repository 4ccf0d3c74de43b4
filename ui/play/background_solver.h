#pragma once

#include "core/game/advice.h"
#include "ui/play/play.h"
#include "ui/scene/background_job.h"

namespace gridchase {

// Solves the puzzle in play after each change, for its par, hints and "undo N moves".
class BackgroundSolver : public QObject {
    Q_OBJECT

public:
    explicit BackgroundSolver(Play& play);

    bool isSearching() const { return job_.isBusy(); }
    // True if the player is waiting for the search.
    bool isAwaited() const { return isSearching() && wish_ != Wish::None; }
    void cancel();

    // Nothing while the search is on.
    const std::optional<Advice>& advice() const { return advice_; }

    // In the book, a puzzle's idea and the news that it is lost wait to be asked for. That is no
    // help.
    bool showsIdea() const { return !withholdsClues_ || wasIdeaAsked_; }
    bool showsVerdict() const { return !withholdsClues_ || wasVerdictAsked_; }
    bool withholdsClues() const { return withholdsClues_; }
    void askForClue();

    void askForHint() { ask(Wish::Hint); }
    void askForSolution() { ask(Wish::Solution); }
    std::optional<Move> hint() const { return hint_; }

signals:
    void changed();
    void failed(const QString& why);

private:
    enum class Wish : std::uint8_t { None, Hint, Solution };

    void beginLevel();
    void follow();
    void search();
    void ask(Wish wish);
    void grantWish();

    Play& play_;
    int revision_ = -1;
    std::optional<Advice> advice_;
    std::optional<Move> hint_;
    Wish wish_ = Wish::None;
    bool wasCancelled_ = false;
    bool parWasSought_ = false;
    bool withholdsClues_ = false;
    bool wasIdeaAsked_ = false;    // in this puzzle
    bool wasVerdictAsked_ = false; // in this position
    BackgroundJob job_;
};

} // namespace gridchase
