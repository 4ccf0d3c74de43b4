#pragma once

#include "core/protocol/interpreter.h"
#include "tests/support/boards.h"

// Situations that several suites need.
namespace gridchase::testing {

inline constexpr RoundupRules usualRules;

// An interpreter with a game of its own.
struct Conversation : private HeadlessHost, Interpreter {
    explicit Conversation(Session start, Saver saver = saveGame, const QString& recordPath = {})
        : HeadlessHost(std::move(start), recordPath), Interpreter(*this, std::move(saver)) {}
    using Interpreter::session;
};

// A timed level under way, in which only those with a speed above zero move. Each rat faces left,
// and rats and chasers have no energy saved up.
State sceneOn(const Mode& mode, const Rows& rows, Speeds speeds, const QString& chasers = {});

// Roundup under way with these waves, the first of them due. Rats take ten ticks to a step, the cat
// five, and chasers twenty.
Game roundupOn(const QString& waves, const Rows& rows, const QString& chasers = {});

Events waitTicks(Game& game, int ticks);
// Holds a direction for this many steps of the cat.
Events run(Game& game, Direction way, int steps);

// Events of this kind.
int countOf(const Events& events, Event::Kind kind);

// For a board of this size. Any of them may be refused.
Command randomCommand(Size board, Random& random);
Edit randomEdit(Size board, Random& random);
// Mostly commands, edits and waits, but any kind now and then.
Input randomInput(Size board, Random& random);

// Submits this many at random, and gives those that were taken.
QList<Input> actAtRandom(Session& session, Random& random, int count);

// Commands are separated by commas. Gives the last answer.
QJsonObject ask(Interpreter& interpreter, const QString& commands);
const State& stateOf(const Interpreter& interpreter);
// With single quotes, since moc trips over raw strings.
QString compact(const QJsonValue& value);

// In all that a saved game holds.
bool isSame(const Session& one, const Session& other);

// A chaser behind a pocket of wall guards the exit.
Rows pocketPuzzle();

} // namespace gridchase::testing
