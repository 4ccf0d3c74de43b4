#pragma once

#include "core/protocol/interpreter.h"
#include "ui/play/play.h"

#include <QTimer>

namespace gridchase {

// Lets a program play in the window: its commands wait for the clock, the pause and the player.
//
// They go to the one game that Play holds. Only while the program keeps a snapshot do they go to a
// copy, at full speed. That copy becomes the game when the last snapshot is forgotten, unless the
// player has changed the game meanwhile.
class ProgramLink : public QObject, public Program, private Host {
    Q_OBJECT

public:
    explicit ProgramLink(Play& play);

    QByteArray greeting(const QJsonObject& fields = {}) { return interpreter_.greeting(fields); }
    // One line at a time: the next may come after answered().
    void receive(const QString& line);
    void end();

    bool playsCat() const override { return cat_ != CatPlayer::Person; }
    bool isLookingAhead() const override { return lookAhead_.has_value(); }
    bool hasEnded() const override { return lineState_ == LineState::Ended; }
    bool wantsTime() const override;

signals:
    void answered(const QByteArray& line);

private:
    enum class CatPlayer : std::uint8_t { Undecided, Program, Person };
    // What a line is for, which decides what it has to wait for.
    enum class Aim : std::uint8_t { MovesCat, MovesOn, Waits, Other };
    enum class LineState : std::uint8_t { Answered, Waiting, UnderWay, Ended };

    struct LookAhead {
        Snapshot now;
        int revision; // of the game that it was copied from
    };

    void steer(double milliseconds) override;
    bool isBusy() const override { return restMs_ > 0; }
    void seePlayer(const Input& input) override;

    const Session& session() const override;
    Outcome submit(const Input& input) override;
    Snapshot snapshot() override;
    void restore(const Snapshot& snapshot) override { lookAhead_.value().now = snapshot; }
    void settle() override;

    Aim aimOf(const QString& line) const;
    bool mayBegin() const;
    void begin();
    void passTimeAhead();
    void endLookingAhead();
    void replyIfDone();
    void proceed();

    Play& play_;
    Interpreter interpreter_{*this};
    std::optional<LookAhead> lookAhead_;
    QTimer timer_; // for the rest of a long wait in it
    CatPlayer cat_ = CatPlayer::Undecided;
    // Of the latest line.
    QString line_;
    Aim aim_ = Aim::Other;
    LineState lineState_ = LineState::Answered;
    // Why the game is no longer the one that the program last saw, if it is not.
    const char* surprise_ = nullptr;
    bool isProceeding_ = false; // against a signal that leads back into proceed()
    double restMs_ = 0;         // between moves, where play goes by turns
};

} // namespace gridchase
