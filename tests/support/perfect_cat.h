#pragma once

#include "core/rules/turn.h"
#include "core/solver/position_set.h"

namespace gridchase::testing {

// Tries every move in a game of turns, against chasers that take no notice of its facing.
class PerfectCat {
public:
    explicit PerfectCat(State level) : level_(std::move(level)) {}

    bool staysFree() { return staysFreeFrom(level_.position()); }

private:
    // A position that comes round again is an escape; one that was searched before was none.
    bool staysFreeFrom(const Position& position) {
        if (!searched_.add(position))
            return trail_.contains(position);
        trail_.append(position);
        for (const Move move : {Move(), Move(Direction::Up), Move(Direction::Down),
                                Move(Direction::Left), Move(Direction::Right)}) {
            Position next = position;
            const TurnEnd end = takeTurn(level_, next, move, routes_);
            next.facing = position.facing;
            if (end == TurnEnd::Safe && staysFreeFrom(next))
                return true;
        }
        trail_.removeLast();
        return false;
    }

    State level_;
    QList<Position> trail_;
    PositionSet searched_;
    RouteCache routes_;
};

} // namespace gridchase::testing
