#include "core/protocol/interpreter.h"

#include "core/base/error.h"
#include "core/formats/game_code.h"
#include "core/formats/share_code.h"
#include "core/game/advice.h"
#include "core/game/input_text.h"
#include "core/protocol/game_copy.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"
#include "core/solver/reference_cat.h"

namespace gridchase {

QByteArray Interpreter::greeting(const QJsonObject& fields) {
    fields_ = fields;
    return reply();
}

QByteArray Interpreter::answer(const QString& line) {
    begin(line);
    passTime(limits::waitMs);
    return reply();
}

void Interpreter::begin(const QString& line) {
    try {
        carryOut(parseRequest(line, gridOf(session()).size()));
    } catch (const Error& error) {
        fields_ = {{"error", error.message()}};
    }
}

bool Interpreter::needsTime() const {
    return running_ && !state().awaited && !running_->isOver(state());
}

void Interpreter::passTime(int mostMs) {
    while (needsTime()) {
        RunningCommand& running = running_.value();
        for (const Command& command : running.commandsDue(state()))
            take(command);
        if (mostMs <= 0)
            break;
        const auto passed = std::get<input::Advance>(take(running.timeDue(mostMs)));
        running.count(passed);
        mostMs -= passed.milliseconds;
    }
}

QByteArray Interpreter::reply() {
    if (running_ && !state().awaited)
        running_.reset();
    if (!events_.empty())
        fields_.insert("events", eventsField(std::exchange(events_, {})));
    host_.settle();
    return writer_.line(session(), std::exchange(fields_, {}), std::exchange(path_, {}));
}

void Interpreter::abandon(const QString& why) {
    running_.reset();
    fields_.insert("notice", why);
}

void Interpreter::carryOut(const Request& request) {
    std::visit(
        Cases{
            [&](const Input& input) { takeInput(input); },
            [&](request::Step step) { takeStep(step.move); },
            [&](request::Snapshot) { takeSnapshot(); },
            [&](request::Restore snapshot) { restore(snapshot.id); },
            [&](request::Forget snapshot) { snapshots_.erase(snapshotWith(snapshot.id)); },
            [&](request::Copy) { fields_.insert("copy", copyText(session(), running_)); },
            [&](request::Brief brief) { writer_.setBrief(brief.isOn); },
            [&](const request::Search& search) {
                const Trace trace({gridOf(session()), search.start, search.goal}, search.method);
                trace.requireSearched();
                fields_.insert("search", searchField(trace));
                path_ = trace.path();
            },
            [&](request::ShowState) { writer_.startOver(); },
            [&](request::Help) { fields_.insert("help", helpField()); },
            [&](request::Hint) { fields_.insert("hint", hint()); },
            [&](request::Code) { fields_.insert("code", gameCode(optionsOf(session()))); },
            [&](request::Share) { fields_.insert("share", shareCode(boardOptionsOf(session()))); },
            [&](const request::Save& save) { saver_(session(), save.path); },
        },
        request);
}

Input Interpreter::take(const Input& input) {
    const Outcome outcome = host_.submit(input);
    if (const auto* command = std::get_if<Command>(&input); command == nullptr || !isNote(*command))
        writer_.expectChange();

    events_.insert(events_.end(), outcome.events.begin(), outcome.events.end());
    keepLatest(events_);
    return outcome.taken;
}

void Interpreter::takeInput(const Input& input) {
    if (const auto* time = std::get_if<input::Advance>(&input)) {
        take(input::Advance{0}); // which is refused wherever time cannot pass
        running_ = RunningCommand::wait(time->milliseconds);
        return;
    }
    const auto* command = std::get_if<Command>(&input);
    const bool dropsTap = command != nullptr && std::holds_alternative<command::Tap>(*command) &&
                          std::holds_alternative<Game>(session()) &&
                          state().keys.taps.size() == mostWaitingTaps;
    take(input);
    if (dropsTap)
        fields_.insert("notice", QStringLiteral("This tap is dropped, since %1 wait already. "
                                                "Use step, or let time pass.")
                                     .arg(mostWaitingTaps));
    if (command != nullptr && std::holds_alternative<command::ChaserStep>(*command))
        fields_.insert("events", QJsonArray());
    // The game that was interrupted is no more.
    if (mayBeginBoard(input) || goesThroughHistory(input))
        running_.reset();
}

void Interpreter::takeStep(std::optional<Move> move) {
    const Mode& mode = *optionsOf(session()).mode;
    if (!mode.isGame())
        refuseIn(mode);
    requireInPlay(state());
    requireNoneAwaited(state());
    if (!move) {
        if (mode.isPuzzle())
            requireHints(state());
        move = referenceMove(state());
        takeHelp();
    }
    fields_.insert("events", QJsonArray());
    const Direction* way = std::get_if<Direction>(&*move);
    if (mode.isTimed)
        running_ = RunningCommand::step(way != nullptr ? std::optional(*way) : std::nullopt);
    else if (way != nullptr || mode.hasChasers) // with nobody else about, staying is nothing
        take(commandFor(*move));
}

void Interpreter::takeHelp() {
    if (const Game* game = std::get_if<Game>(&session()); game != nullptr && !game->isAssisted())
        take(input::Assist{});
}

void Interpreter::takeSnapshot() {
    if (snapshots_.size() == limits::snapshots || lastId_ == std::numeric_limits<int>::max())
        throw Error(QStringLiteral("At most %1 snapshots are kept; forget one first")
                        .arg(limits::snapshots));
    snapshots_.emplace(++lastId_, Snapshot{host_.snapshot(), running_});
    fields_.insert("snapshot", lastId_);
}

void Interpreter::restore(int id) {
    const Snapshot& snapshot = snapshotWith(id)->second;
    host_.restore(snapshot.game);
    running_ = snapshot.running;
    writer_.expectChange();

    takeHelp();
}

std::map<int, Interpreter::Snapshot>::iterator Interpreter::snapshotWith(int id) {
    const auto found = snapshots_.find(id);
    if (found == snapshots_.end())
        throw Error(QStringLiteral("There is no snapshot %1").arg(id));
    return found;
}

QString Interpreter::hint() {
    const Mode& mode = *optionsOf(session()).mode;
    if (!mode.isPuzzle())
        refuseIn(mode);
    requireInPlay(state());
    requireHints(state());
    const Plan plan = mode.solve(state(), {});
    if (plan.verdict == Plan::Verdict::Unknown)
        throw Error(hasRemoteChaser(state())
                        ? QStringLiteral("unknown: nobody can tell what a remote chaser will do")
                        : QStringLiteral("unknown: the search reached its cap"));
    if (plan.moves.isEmpty())
        throw Error(QStringLiteral("This cannot be won from here"));
    takeHelp();
    return describe(commandFor(plan.moves.first()));
}

} // namespace gridchase
