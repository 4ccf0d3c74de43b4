#include "ui/play/program_link.h"

#include "core/game/input_text.h"
#include "core/rules/chasers.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace gridchase {
namespace {

constexpr const char* playerChangedGame = "The player has changed the game";

} // namespace

ProgramLink::ProgramLink(Play& play) : play_(play) {
    play.setProgram(*this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ProgramLink::proceed);
    connect(&play, &Play::changed, this, &ProgramLink::proceed);
}

const Session& ProgramLink::session() const {
    return lookAhead_ ? lookAhead_->now.session : play_.session();
}

Outcome ProgramLink::submit(const Input& input) {
    if (!lookAhead_)
        return play_.takeFromProgram(input);
    Outcome outcome = gridchase::submit(lookAhead_->now.session, input);
    try {
        lookAhead_->now.inputs.add(outcome.taken);
    } catch (const Error&) {
        surprise_ = "What was played with a snapshot kept is too long, and has been taken back";
    }
    return outcome;
}

Host::Snapshot ProgramLink::snapshot() {
    if (!lookAhead_)
        lookAhead_ = {{play_.session()}, play_.revision()};
    return lookAhead_->now;
}

void ProgramLink::settle() {
    searchForPar(lookAhead_ ? lookAhead_->now.session : play_.session_.value());
    interpreter_.expectChange();
}

void ProgramLink::endLookingAhead() {
    const auto [now, revision] = std::exchange(lookAhead_, std::nullopt).value();
    const Game& game = std::get<Game>(now.session);
    QList<Input> inputs;
    for (const QString& line :
         QString::fromUtf8(now.inputs.text()).split(u'\n', Qt::SkipEmptyParts))
        inputs.append(parseInput(line));
    const bool hasPlayed = !std::ranges::all_of(
        inputs, [](const Input& input) { return isOneOf<input::Assist>(input); });
    if (hasPlayed && revision != play_.revision())
        surprise_ = playerChangedGame;
    const bool hadHelp = play_.game().isAssisted();
    if (hasPlayed && surprise_ == nullptr)
        play_.adopt(game, inputs);
    if (hasPlayed ? hadHelp && !std::ranges::any_of(inputs, mayBeginBoard) : !inputs.isEmpty())
        play_.takeFromProgram(input::Assist{});
}

ProgramLink::Aim ProgramLink::aimOf(const QString& line) const try {
    const Request request = parseRequest(line, play_.state().grid.size());
    const auto* input = std::get_if<Input>(&request);
    const auto* command = std::get_if<Command>(input);
    if (std::get_if<input::Advance>(input) != nullptr)
        return Aim::Waits;
    if (std::get_if<command::ChaserStep>(command) != nullptr ||
        std::get_if<input::Continue>(input) != nullptr)
        return Aim::MovesOn;
    const bool moves =
        std::holds_alternative<request::Step>(request) || (command != nullptr && !isNote(*command));
    return moves ? Aim::MovesCat : Aim::Other;
} catch (const Error&) {
    return Aim::Other; // the interpreter will say what is wrong with it
}

void ProgramLink::receive(const QString& line) {
    if (hasEnded())
        return;
    line_ = line;
    aim_ = aimOf(line);
    lineState_ = LineState::Waiting;
    if (aim_ == Aim::MovesCat && !lookAhead_)
        cat_ = CatPlayer::Program;
    else if (aim_ == Aim::Waits && cat_ == CatPlayer::Undecided && hasRemoteChaser(play_.state()))
        cat_ = CatPlayer::Person;
    proceed();
    if (!lookAhead_)
        play_.catchUp();
}

void ProgramLink::end() {
    lineState_ = LineState::Ended;
    if (lookAhead_)
        endLookingAhead();
    play_.catchUp();
}

void ProgramLink::seePlayer(const Input& input) {
    // For its chasers, the player's next life or level is the game going on as it should.
    const bool goesOn = !playsCat() && std::holds_alternative<input::Continue>(input);
    if (!goesOn && (mayBeginBoard(input) || goesThroughHistory(input)))
        surprise_ = playerChangedGame;
}

bool ProgramLink::wantsTime() const {
    return lineState_ == LineState::UnderWay && !lookAhead_ && interpreter_.needsTime();
}

bool ProgramLink::mayBegin() const {
    if (lookAhead_)
        return true;
    if (play_.isHalted() || play_.isInInterlude() || restMs_ > 0)
        return false;
    // Its wait lasts until the player has made a start or a move.
    return aim_ != Aim::Waits || playsCat() || play_.isRunning() || play_.state().awaited;
}

void ProgramLink::begin() {
    const State before = play_.state();
    lineState_ = LineState::UnderWay;
    const bool isTooLate = aim_ == Aim::Waits && !playsCat() && before.awaited;
    if (!lookAhead_ && ((surprise_ != nullptr && aim_ != Aim::Other) || isTooLate))
        return;
    interpreter_.begin(line_);
    interpreter_.passTime(0);
    if (lookAhead_ && !interpreter_.keepsSnapshots())
        endLookingAhead();
    const State& now = play_.state();
    if (playsCat() && !now.mode().isTimed && aim_ != Aim::Other && !now.awaited && now != before)
        restMs_ = now.isInPlay() ? msPerTurn : interludeMs;
}

// A little at a time, so that a long wait leaves the window alive.
void ProgramLink::passTimeAhead() {
    constexpr int busyMs = 8;
    for (const QDeadlineTimer deadline(busyMs); interpreter_.needsTime() && !deadline.hasExpired();)
        interpreter_.passTime(tickMs);
    if (interpreter_.needsTime())
        timer_.start(0);
}

void ProgramLink::replyIfDone() {
    if (lineState_ != LineState::UnderWay || interpreter_.needsTime())
        return;
    lineState_ = LineState::Answered;
    emit answered(interpreter_.reply());
}

void ProgramLink::proceed() {
    if (isProceeding_)
        return;
    const QScopedValueRollback proceeding(isProceeding_, true);
    bool isMoving = wantsTime();
    if (lineState_ == LineState::Waiting && mayBegin()) {
        isMoving = aim_ != Aim::Other;
        begin();
        play_.clock_.requestFrame();
    }
    if (lookAhead_ && lineState_ == LineState::UnderWay)
        passTimeAhead();
    else if (isMoving && surprise_ != nullptr)
        interpreter_.abandon(std::exchange(surprise_, nullptr) +
                             QStringLiteral(", so this command was dropped"));
    replyIfDone();
}

void ProgramLink::steer(double milliseconds) {
    restMs_ = std::max(0.0, restMs_ - milliseconds * play_.speedPercent() / 100);
    if (!play_.isRunning() || !wantsTime())
        return;
    const QScopedValueRollback proceeding(isProceeding_, true);
    interpreter_.passTime(tickMs);
    replyIfDone();
}

} // namespace gridchase
