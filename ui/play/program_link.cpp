#include "ui/play/program_link.h"

#include "core/base/error.h"
#include "core/game/input_text.h"
#include "core/rules/chasers.h"

#include <QScopedValueRollback>

namespace gridchase {

ProgramLink::ProgramLink(Play& play, FrameClock& clock, const Game& game)
    : play_(play), clock_(clock), interpreter_(game, saveGame, this) {
    play.setProgram(*this);
    connect(&play, &Play::inputTaken, this, &ProgramLink::seePlayer);
    connect(&play, &Play::changed, this, &ProgramLink::proceed);
    connect(&clock, &FrameClock::framePassed, this, &ProgramLink::rest);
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
    const Aim aim = aimOf(line);
    if (aim == Aim::MovesCat && !isLookingAhead())
        cat_ = CatPlayer::Program;
    else if (aim == Aim::Waits && cat_ == CatPlayer::Undecided && hasRemoteChaser(play_.state()))
        cat_ = CatPlayer::Person;
    waiting_ = {line, aim};
    proceed();
    if (!isLookingAhead())
        play_.catchUp();
}

void ProgramLink::end() {
    hasEnded_ = true;
    {
        const QScopedValueRollback acting(isActing_, true);
        endLookingAhead();
    }
    play_.catchUp();
}

void ProgramLink::add(const QList<Input>& taken) {
    for (const Input& input : taken) {
        if (!isLookingAhead()) {
            play_.takeFromProgram(input);
            continue;
        }
        try {
            trial_.add(input);
        } catch (const Error&) {
            upset_ = "What was played with a snapshot kept is too long, and has been taken back";
            mustFollow_ = true;
        }
    }
}

void ProgramLink::seePlayer(const Input& input) {
    if (isActing_)
        return;
    mustFollow_ = true;
    // For its chasers, the player's next life or level is the game going on as it should.
    const bool goesOn = !playsCat() && std::holds_alternative<input::Continue>(input);
    if (!goesOn && (mayBeginBoard(input) || goesThroughHistory(input)))
        upset_ = "The player has changed the game";
}

void ProgramLink::followPlayer() {
    if (!isLookingAhead() && std::exchange(mustFollow_, false))
        interpreter_.follow(play_.game());
}

bool ProgramLink::mayBegin(Aim aim) const {
    if (isLookingAhead())
        return true;
    if (play_.isHalted() || play_.isInInterlude() || restMs_ > 0)
        return false;
    // Its wait lasts until the player has made a start or a move.
    return aim != Aim::Waits || playsCat() || play_.isRunning() || play_.state().awaited;
}

void ProgramLink::begin(const Line& line) {
    const bool isForReal = !isLookingAhead();
    const State before = play_.state();
    followPlayer();
    isUnderWay_ = true;
    if (isForReal && upset_ != nullptr && line.aim != Aim::Other)
        return;
    if (isForReal && line.aim == Aim::Waits && !playsCat() && before.awaited)
        return;
    interpreter_.begin(line.text);
    interpreter_.passTime(isLookingAhead() ? limits::waitMs : 0);
    if (isLookingAhead())
        return;
    endLookingAhead();
    const State& now = play_.state();
    if (playsCat() && !now.mode().isTimed && line.aim != Aim::Other && !now.awaited &&
        now != before) {
        restMs_ = now.isInPlay() ? msPerTurn : interludeMs;
        clock_.requestFrame();
    }
}

// Plays in the window the inputs that no `restore` has taken back.
void ProgramLink::endLookingAhead() {
    const QByteArray lines = std::exchange(trial_, {}).text();
    if (upset_ == nullptr)
        for (const QString& line : QString::fromUtf8(lines).split(u'\n', Qt::SkipEmptyParts))
            play_.takeFromProgram(parseInput(line));
    followPlayer();
}

void ProgramLink::replyIfDone() {
    if (!isUnderWay_ || wantsTime())
        return;
    isUnderWay_ = false;
    emit answered(interpreter_.reply());
}

void ProgramLink::proceed() {
    if (isActing_)
        return;
    const QScopedValueRollback acting(isActing_, true);
    bool isMoving = wantsTime();
    if (waiting_ && mayBegin(waiting_->aim)) {
        const Line line = std::exchange(waiting_, std::nullopt).value();
        isMoving = line.aim != Aim::Other;
        begin(line);
        clock_.requestFrame();
    }
    if (isMoving && !isLookingAhead() && upset_ != nullptr) {
        followPlayer();
        interpreter_.abandon(std::exchange(upset_, nullptr) +
                             QStringLiteral(", so this command was dropped"));
    }
    replyIfDone();
}

void ProgramLink::passTick() {
    const QScopedValueRollback acting(isActing_, true);
    followPlayer();
    interpreter_.passTime(tickMs);
    replyIfDone();
}

void ProgramLink::rest(double milliseconds) {
    if (restMs_ <= 0)
        return;
    restMs_ -= milliseconds * play_.speedPercent() / 100;
    clock_.requestFrame();
    proceed();
}

} // namespace gridchase
