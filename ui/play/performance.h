#pragma once

#include "core/rules/turn.h"

namespace gridchase {

// Moves that play themselves at a steady pace: a walk to a clicked cell, or a solution.
class Performance {
public:
    Performance() = default;
    // A long one speeds up, to be over within `longestMs`.
    Performance(const QList<Move>& moves, int msPerMove, int longestMs)
        : moves_(moves),
          msPerMove_(std::min<double>(
              msPerMove, longestMs / std::max(1.0, static_cast<double>(moves.size())))) {}

    bool isOver() const { return moves_.isEmpty(); }

    // The moves that have become due. The first is due at once.
    QList<Move> advance(int milliseconds) {
        QList<Move> due;
        for (msToNext_ -= milliseconds; msToNext_ <= 0 && !isOver(); msToNext_ += msPerMove_)
            due.append(moves_.takeFirst());
        return due;
    }

private:
    QList<Move> moves_;
    double msPerMove_ = 0;
    double msToNext_ = 0;
};

} // namespace gridchase
