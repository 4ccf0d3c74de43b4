#include "ui/play/analysis.h"

#include "core/rules/drawing.h"
#include "core/rules/level.h"
#include "core/text.h"

namespace gridchase {

Analysis::Analysis(Play& play) : play_(play) {
    worker_.setMaxThreadCount(1);
    worker_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
    connect(&play, &Play::changed, this, &Analysis::follow);
    connect(&play, &Play::levelBegan, this, [this] {
        parWasSought_ = false;
        checkedMap_.reset();
    });
}

Analysis::~Analysis() {
    ++currentSearch_;
    worker_.waitForDone();
}

void Analysis::follow() {
    if (std::exchange(revision_, play_.revision()) == play_.revision())
        return;
    const State& state = play_.state();
    const auto drawing = state.mode().isEditor ? std::optional(drawnMap(state)) : std::nullopt;
    if (drawing && std::exchange(checkedMap_, drawing) == drawing)
        return;

    ++currentSearch_;
    isSearching_ = false;
    wish_ = Wish::None;
    hint_.reset();
    outlook_.reset();
    mapCheck_.reset();
    if (drawing)
        checkDrawing(*drawing);
    else if (state.mode().isPuzzle() && (state.exit || !state.fish.isEmpty()))
        searchPuzzle();
}

void Analysis::launch(const Search& search) {
    const int id = ++currentSearch_;
    isSearching_ = true;
    wasCancelled_ = false;
    worker_.start([this, id, search] {
        const Cancelled isStale = [this, id] { return id != currentSearch_; };
        if (isStale())
            return;
        QMetaObject::invokeMethod(this, [this, isStale, finish = search(isStale)] {
            if (isStale())
                return;
            isSearching_ = false;
            finish();
            emit changed();
        });
    });
}

void Analysis::searchPuzzle() {
    const History history = play_.game().progress().history;
    const bool needsPar =
        play_.game().lacksPar() && !parWasSought_ && history.states().first().moves == 0;
    launch([this, history, needsPar](const Cancelled& cancelled) {
        const Outlook outlook = assessPuzzle(history, cancelled);
        const State& start = history.states().first();
        const Plan fromStart = needsPar && history.position() > 0
                                   ? start.mode().solve(start, cancelled)
                                   : outlook.plan;
        return [this, outlook, needsPar, fromStart] {
            outlook_ = outlook;
            parWasSought_ = true;
            if (needsPar)
                play_.learnPar(fromStart);
            grantWish();
        };
    });
}

void Analysis::checkDrawing(const Map& map) {
    Options options = play_.state().options;
    options.mode = &chasePuzzleMode();
    options.map = map;
    launch([this, options, map](const Cancelled& cancelled) {
        MapCheck check{outOfReach(map), std::nullopt};
        if (map.cat && map.exit && !map.chasers.isEmpty())
            check.puzzle = options.mode->solve(startLevel(options), cancelled);
        return [this, check] { mapCheck_ = check; };
    });
}

void Analysis::cancel() {
    if (!isSearching_)
        return;
    ++currentSearch_;
    isSearching_ = false;
    wasCancelled_ = true;
    wish_ = Wish::None;
    emit failed(Text::tr("Unknown: the search was cancelled"));
    emit changed();
}

void Analysis::ask(Wish wish) {
    wish_ = wish;
    if (wasCancelled_)
        searchPuzzle();
    if (!isSearching_)
        grantWish();
    emit changed();
}

void Analysis::grantWish() {
    const Wish wish = std::exchange(wish_, Wish::None);
    if (wish == Wish::None)
        return;
    if (!outlook_) {
        emit failed(Text::tr("This map has no exit, so there is nothing to solve"));
        return;
    }
    const Plan plan = outlook_->plan;
    if (plan.verdict == Plan::Verdict::Unknown)
        emit failed(Text::tr("Unknown: the search reached its cap"));
    if (plan.moves.isEmpty())
        return;

    constexpr int msPerSolutionMove = 260;
    constexpr int longestSolutionMs = 15'000;
    if (wish == Wish::Hint)
        hint_ = plan.moves.first();
    play_.markAssisted();
    if (wish == Wish::Solution)
        play_.perform({plan.moves, msPerSolutionMove, longestSolutionMs});
}

} // namespace gridchase
