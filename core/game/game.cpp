#include "core/game/game.h"

#include "core/base/error.h"
#include "core/base/functional.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"

namespace gridchase {

Game::Game(const Options& options) : Game({startLevel(options)}, {options}) {
    freshBoard_ = state();
}

Game::Game(Attempt attempt, Recording run) : attempt_(std::move(attempt)), run_(std::move(run)) {}

Outcome Game::submit(const Input& input) {
    const bool beginsRun =
        isOneOf<input::NewBoard, input::Retry>(input) ||
        (std::holds_alternative<input::SetOptions>(input) && !runIsUnderWay(state()));
    Outcome outcome{input, {}};
    std::visit(
        Cases{
            [&](const Command& command) { outcome.events = apply(command); },
            [&](const Edit&) { refuseIn(mode()); },
            [&](input::Advance time) { outcome = advance(time.milliseconds); },
            [&](input::Continue next) { goOn(next.choice); },
            [&](input::NewBoard board) {
                Options options = state().options;
                options.seed =
                    board.seed.value_or(mode().isDaily ? options.seed : seedAfter(options.seed));
                if (mode().isTimed || board.seed)
                    options.level = state().firstLevel;
                beginRun(options);
            },
            [&](input::Retry) {
                Options options = state().options;
                if (mode().isNightWatch())
                    options.level = state().firstLevel;
                beginRun(options);
            },
            [&](input::Undo) { stepInHistory(-1); },
            [&](input::Redo) { stepInHistory(1); },
            [&](input::Rewind to) {
                rewind(to.moment);
                outcome.taken = input::Rewind{moment()};
            },
            [&](input::Assist) { attempt_.assisted = true; },
            [&](const input::SetOptions& set) { setOptions(set.appliedTo(state().options)); },
        },
        input);
    if (!beginsRun)
        addToRun(outcome.taken);
    return outcome;
}

void Game::addToRun(const Input& input) {
    try {
        if (!run_.isCutShort)
            run_.inputs.add(input);
    } catch (const Error&) {
        run_.isCutShort = true; // the game itself has no such limits
    }
}

Events Game::apply(const Command& command) {
    Events events;
    State next = state();
    applyCommand(next, command, events, routes_);
    Timeline& past = attempt_.timeline;
    if (past.isFull()) {
        past = Timeline(next); // a program can send commands without end
    } else if (mode().isTimed) {
        past.addCommand(command);
    } else if (next.moves == state().moves) {
        past.amend(moment(), command, next);
    } else {
        past.forgetAfter(moment());
        past.addCommand(command);
        past.extendTo(next);
    }
    attempt_.state = next;
    if (!next.isInPlay())
        attempt_.spareMs = 0; // as when a tick ends play, which a remote chaser's step can too
    return events;
}

Outcome Game::advance(int milliseconds) {
    if (!mode().isTimed)
        refuseIn(mode());
    requireInPlay(state());
    requireNoneAwaited(state());

    Events events;
    State& now = attempt_.state;
    milliseconds = std::clamp(milliseconds, 0, limits::waitMs);
    int left = attempt_.spareMs + milliseconds;
    for (; left >= tickMs && now.isRunning(); left -= tickMs) {
        mode().tick(now, events, routes_);
        attempt_.timeline.extendTo(now);
        keepLatest(events);
    }
    const bool goesOn = now.status == Status::Playing && left < tickMs;
    attempt_.spareMs = goesOn ? left : 0;
    return {input::Advance{goesOn ? milliseconds : std::max(0, milliseconds - left)}, events};
}

// Whoever has seen a puzzle's solution still knows it, and a map is one puzzle at every level.
bool Game::knowsSolutionOf(Options next) const {
    const Options& now = state().options;
    if (next.map) {
        next.seed = now.seed;
        next.level = now.level;
    }
    return isAssisted() && mode().isPuzzle() && next == now;
}

const State& Game::freshBoard(const Options& options) {
    if (!freshBoard_ || freshBoard_->options != options)
        freshBoard_ = startLevel(options);
    return *freshBoard_;
}

void Game::beginRun(const Options& options) {
    const bool isKnown = knowsSolutionOf(options);
    attempt_ = {freshBoard(options)};
    run_ = {options};
    if (isKnown)
        submit(input::Assist{});
}

State Game::nextInRun(const Options& options, std::optional<int> choice) {
    return continueRun(state(), mode().boardForRun != nullptr
                                    ? mode().boardForRun(state(), options, choice)
                                    : freshBoard(options));
}

void Game::goOn(int choice) {
    if (runHasEnded(state()))
        throw Error(Text::tr("The game is over"));
    if (choice > 0 && (mode().boardForRun == nullptr || state().status != Status::Won))
        throw Error(Text::tr("There are no boards to choose from"));
    if (state().status == Status::Caught && mode().isTimed) {
        apply(command::NextLife{});
        return;
    }
    if (state().status != Status::Won)
        throw Error(Text::tr("There is nothing to continue from"));
    Options next = state().options;
    ++next.level;
    // Each puzzle is judged by itself; a timed game is judged as a whole.
    const bool assisted = mode().isTimed ? isAssisted() : knowsSolutionOf(next);
    attempt_ = {.state = nextInRun(next, choice),
                .assisted = assisted,
                .isFromFile = mode().isTimed && attempt_.isFromFile};
}

void Game::setOptions(const Options& options) {
    if (runIsUnderWay(state()))
        attempt_ = {.state = nextInRun(options, std::nullopt), .assisted = true};
    else
        beginRun(options);
}

void Game::stepInHistory(int step) {
    if (mode().isTimed)
        refuseIn(mode());
    if (step < 0 && !canUndo())
        throw Error(Text::tr("There is nothing to undo"));
    if (step > 0 && !canRedo())
        throw Error(Text::tr("There is nothing to redo"));
    rewind(moment() + step);
}

State Game::stateAt(int moment) const {
    moment = std::clamp(moment, timeline().first(), timeline().last());
    return moment == this->moment() ? state() : timeline().stateAt(moment, routes_);
}

void Game::rewind(int wanted) {
    const int before = moment();
    attempt_.state = stateAt(wanted);
    if (!mode().isTimed || moment() == before)
        return;
    attempt_.timeline.forgetAfter(moment());
    attempt_.spareMs = 0;
    attempt_.assisted = true;
    apply(command::Release{}); // the key that was down then is not down now
}

bool Game::lacksPar() const {
    const bool hadGoal = state().hasGoal() || state().status == Status::Won;
    return mode().isChasePuzzle() && hadGoal && !state().par && timeline().first() == 0 &&
           !hasRemoteChaser(state());
}

void Game::learnPar(const Plan& fromStart) {
    if (fromStart.verdict != Plan::Verdict::Solved || fromStart.moves.isEmpty())
        return;
    const int par = static_cast<int>(fromStart.moves.size());
    attempt_.state.par = par;
    attempt_.timeline.setPar(par);
    if (state().status == Status::Won)
        attempt_.state = timeline().stateAt(moment(), routes_);
    if (freshBoard_ && freshBoard_->options == state().options)
        freshBoard_->par = par;
}

void Game::searchForPar() {
    if (!lacksPar() || optionsWithoutPar_ == state().options)
        return;
    learnPar(mode().solve(stateAt(0), {}));
    if (lacksPar())
        optionsWithoutPar_ = state().options;
}

} // namespace gridchase
