#pragma once

#include "core/model/command.h"

namespace gridchase {

// Moves that play themselves at a steady pace: a walk to a clicked cell, or a solution.
class MoveScript {
public:
    MoveScript() = default;
    // A long one speeds up, to be over within `longestMs`. The first move is due at once.
    MoveScript(const QList<Move>& moves, int msPerMove, int longestMs)
        : moves_(moves),
          msPerMove_(std::min<double>(
              msPerMove, longestMs / std::max(1.0, static_cast<double>(moves.size())))) {}

    QList<Command> commandsDue(double milliseconds) {
        QList<Command> due;
        for (msToNext_ -= milliseconds; msToNext_ <= 0 && !isOver(); msToNext_ += msPerMove_)
            due.append(commandFor(moves_.takeFirst()));
        return due;
    }
    bool isOver() const { return moves_.isEmpty(); }

private:
    QList<Move> moves_;
    double msPerMove_ = 0;
    double msToNext_ = 0;
};

} // namespace gridchase
