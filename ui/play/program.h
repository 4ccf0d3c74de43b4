#pragma once

#include <QtGlobal>

namespace gridchase {

// Another process that has a hand in a game, as Play sees it. Time passes only when it asks.
class Program {
public:
    Program() = default;
    virtual ~Program() = default;
    Q_DISABLE_COPY_MOVE(Program)

    // Otherwise it plays only chasers, and the player the cat.
    virtual bool playsCat() const = 0;
    virtual bool isLookingAhead() const = 0;
    virtual bool hasEnded() const = 0;
    virtual bool wantsTime() const = 0;
    // While it wants time. The inputs come back through Play::takeFromProgram().
    virtual void passTick() = 0;
};

} // namespace gridchase
