#include "ui/play/background_solver.h"

#include "core/base/error.h"
#include "core/packs/level_pack.h"

namespace gridchase {

BackgroundSolver::BackgroundSolver(Play& play) : play_(play) {
    connect(&play, &Play::changed, this, &BackgroundSolver::follow);
    connect(&play, &Play::levelBegan, this, &BackgroundSolver::beginLevel);
    beginLevel();
    follow();
}

void BackgroundSolver::beginLevel() {
    parWasSought_ = wasIdeaAsked_ = false;
    withholdsClues_ =
        play_.mode().isPuzzle() && builtInLevelOf(play_.state().options, Match::Board);
}

void BackgroundSolver::askForClue() {
    wasIdeaAsked_ = wasVerdictAsked_ = true;
    emit changed();
}

void BackgroundSolver::follow() {
    if (std::exchange(revision_, play_.revision()) == play_.revision())
        return;
    job_.cancel();
    wasCancelled_ = wasVerdictAsked_ = false;
    wish_ = Wish::None;
    hint_.reset();
    advice_.reset();
    const State& state = play_.state();
    if (state.mode().isPuzzle() && (state.hasGoal() || play_.game().lacksPar()))
        search();
}

void BackgroundSolver::search() {
    const Attempt puzzle = play_.game().attempt();
    const bool needsPar = play_.game().lacksPar() && !parWasSought_;
    wasCancelled_ = false;
    job_.start([this, puzzle, needsPar](const Cancelled& cancelled) {
        const Advice advice = adviseOn(puzzle, cancelled);
        const Plan fromStart = needsPar && puzzle.state.moment() > 0
                                   ? puzzle.state.mode().solve(Game(puzzle).stateAt(0), cancelled)
                                   : advice.plan;
        return [this, advice, needsPar, fromStart] {
            advice_ = advice;
            parWasSought_ = true;
            if (needsPar)
                play_.learnPar(fromStart);
            grantWish();
            emit changed();
        };
    });
}

void BackgroundSolver::cancel() {
    if (!isSearching())
        return;
    job_.cancel();
    wasCancelled_ = true;
    wish_ = Wish::None;
    emit failed(Text::tr("Unknown: the search was cancelled"));
}

void BackgroundSolver::ask(Wish wish) {
    try {
        requireHints(play_.state());
    } catch (const Error& error) {
        emit failed(error.message());
        return;
    }
    wish_ = wish;
    if (wasCancelled_)
        search();
    if (!isSearching())
        grantWish();
}

void BackgroundSolver::grantWish() {
    const Wish wish = std::exchange(wish_, Wish::None);
    if (wish == Wish::None)
        return;
    if (!advice_) {
        emit failed(Text::tr("This map has no exit, so there is nothing to solve"));
        return;
    }
    const Plan plan = advice_->plan;
    if (plan.verdict == Plan::Verdict::Unknown)
        emit failed(Text::tr("Unknown: the search reached its cap"));
    if (plan.moves.isEmpty())
        return;

    constexpr int msPerSolutionMove = 260;
    constexpr int longestSolutionMs = 15'000;
    if (wish == Wish::Hint)
        hint_ = plan.moves.first();
    play_.takeHelp();
    if (wish == Wish::Solution)
        play_.moves().playScript(plan.moves, msPerSolutionMove, longestSolutionMs);
}

} // namespace gridchase
