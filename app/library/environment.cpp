#include "app/library/environment.h"

#include "core/game/input_text.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/solver/reference_cat.h"

namespace gridchase {
namespace {

constexpr int costOfLife = 100;
constexpr int costOfTheft = 100; // for a rat that gets home with cheese

void requireSuited(Task task, const State& state) {
    if (task == Task::Chasers && !hasRemoteChaser(state))
        throw Error(QStringLiteral("There are no remote chasers to play in this game"));
    if (task != Task::Chasers && hasRemoteChaser(state))
        throw Error(QStringLiteral("A remote chaser needs GridchaseChasers-v0"));
    if (task == Task::Fences && !state.mode().hasFences)
        throw Error(QStringLiteral("There are no fences in %1").arg(state.mode().name));
}

} // namespace

Environment::Environment(Task task, const State& start)
    : task_(task), options_(start.options), size_(start.grid.size()), actions_(task, start),
      observer_(task, start), game_{start, std::nullopt} {
    requireSuited(task, start);
    options_.level = start.firstLevel;
}

bool Environment::hasEnded() const {
    const bool runGoesOn = task_ == Task::Fences && awaitsChoice(game_.state);
    return !game_.state.isInPlay() && !runGoesOn;
}

void Environment::reset(std::uint32_t seed) {
    options_.seed = seed;
    if (options_.mode->isChasePuzzle()) {
        Game game(options_);
        game.searchForPar(); // which the points for a win depend on
        game_.state = game.state();
    } else {
        game_.state = startLevel(options_);
    }
    game_.running.reset();
    if (commands_)
        *commands_ += describe(input::NewBoard{seed}) + u'\n';
    runToAgentsTurn();
    events_.clear();
}

int Environment::step(std::size_t action) {
    const int scoreBefore = game_.state.score;
    events_.clear();
    livesLost_ = 0;
    if (hasEnded())
        return 0;
    if (task_ != Task::Chasers || game_.state.awaited)
        std::visit(Cases{[&](Move move) { stepCat(move); },
                         [&](const Command& command) { apply(command); },
                         [&](input::Continue next) { goOn(next); }},
                   actions_.meaningOf(action, game_.state));
    runToAgentsTurn();
    return task_ == Task::Chasers ? -worthToCat(scoreBefore) : worthToCat(scoreBefore);
}

int Environment::worthToCat(int scoreBefore) const {
    int worth = game_.state.score - scoreBefore - costOfLife * livesLost_;
    if (task_ == Task::Fences)
        worth -= costOfTheft * static_cast<int>(std::ranges::count(events_, Event::Kind::CheeseLost,
                                                                   &Event::kind));
    return worth;
}

void Environment::stepCat(Move move) {
    const int lives = game_.state.lives;
    game_.step(move, events_, routes_);
    livesLost_ += std::max(0, lives - game_.state.lives);
    if (!commands_)
        return;
    if (std::holds_alternative<command::SkipTurn>(move))
        *commands_ += QStringLiteral("step stay\n");
    else
        *commands_ += (std::holds_alternative<Direction>(move) ? "step " : "") +
                      describe(commandFor(move)) + u'\n';
}

void Environment::apply(const Command& command) {
    const bool takesNoTime = isOneOf<command::Line, command::DropFence, command::CallWave>(command);
    const int lives = game_.state.lives;
    try {
        game_.apply(command, events_, routes_);
        if (commands_)
            *commands_ += describe(command) + u'\n';
    } catch (const Error&) {
        if (!takesNoTime)
            throw;
    }
    livesLost_ += std::max(0, lives - game_.state.lives);
    if (takesNoTime && game_.state.isInPlay())
        stepCat(waitMove);
}

void Environment::goOn(input::Continue next) {
    Game game(Attempt{game_.state});
    game.submit(next);
    game_.state = game.state();
    if (commands_)
        *commands_ += describe(next) + u'\n';
}

void Environment::runToAgentsTurn() {
    // Then the chasers get a step in which to do nothing, so that an episode can be cut short.
    constexpr int mostStepsOfCat = 1000;
    const State& state = game_.state;
    for (int steps = 0; steps < mostStepsOfCat; ++steps) {
        if (state.status == Status::Caught)
            apply(command::NextLife{});
        if (task_ != Task::Chasers || state.awaited || !state.isInPlay())
            return;
        stepCat(referenceMove(state));
    }
}

void Environment::adopt(const Simulation& game) {
    requireSuited(task_, game.state);
    game_ = game;
}

QString Environment::takeCommands() {
    return std::exchange(commands_, QString()).value_or(QString());
}

} // namespace gridchase
