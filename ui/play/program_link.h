#pragma once

#include "core/protocol/interpreter.h"
#include "ui/play/play.h"

namespace gridchase {

// Lets a program play in the window: its commands wait for the clock, the pause and the player.
//
// The interpreter has a copy of the game, and each passes its inputs to the other. While the
// program keeps a snapshot it is looking ahead, on that copy alone and at full speed.
class ProgramLink : public QObject, public Program, private Witness {
    Q_OBJECT

public:
    ProgramLink(Play& play, FrameClock& clock, const Game& game);

    QByteArray greeting(const QJsonObject& fields = {}) { return interpreter_.greeting(fields); }
    // One line at a time: the next may come after answered().
    void receive(const QString& line);
    void end();

    bool playsCat() const override { return cat_ != CatPlayer::Person; }
    bool isLookingAhead() const override { return !hasEnded_ && interpreter_.keepsSnapshots(); }
    bool hasEnded() const override { return hasEnded_; }
    bool wantsTime() const override { return isUnderWay_ && interpreter_.needsTime(); }
    void passTick() override;

signals:
    void answered(const QByteArray& line);

private:
    enum class CatPlayer : std::uint8_t { Undecided, Program, Person };
    enum class Aim : std::uint8_t { MovesCat, MovesOn, Waits, Other };
    struct Line {
        QString text;
        Aim aim;
    };

    void add(const QList<Input>& taken) override;
    const InputLog& inputs() const override { return trial_; }
    void goBackTo(const InputLog& earlier) override { trial_ = earlier; }

    Aim aimOf(const QString& line) const;
    void seePlayer(const Input& input);
    void followPlayer();
    bool mayBegin(Aim aim) const;
    void begin(const Line& line);
    void endLookingAhead();
    void replyIfDone();
    void proceed();
    void rest(double milliseconds);

    Play& play_;
    FrameClock& clock_;
    Interpreter interpreter_;
    InputLog trial_; // since it began to look ahead
    CatPlayer cat_ = CatPlayer::Undecided;
    std::optional<Line> waiting_;
    bool isUnderWay_ = false;
    bool isActing_ = false;   // so the inputs that Play takes are the program's
    bool mustFollow_ = false; // since the interpreter's copy is out of date
    // Why the game is no longer the one that the program last saw, if it is not.
    const char* upset_ = nullptr;
    bool hasEnded_ = false;
    double restMs_ = 0; // between moves, where play goes by turns
};

} // namespace gridchase
