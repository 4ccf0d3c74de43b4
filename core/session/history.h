#pragma once

#include "core/state.h"

namespace gridchase {

// The states of a level, one for each move, and which of them is on the board.
class History {
public:
    explicit History(const State& start) : states_{start} {}
    History(QList<State> states, int position) : states_(std::move(states)), position_(position) {}

    bool operator==(const History&) const = default;

    const State& current() const { return states_[position_]; }
    State& current() { return states_[position_]; }
    const QList<State>& states() const { return states_; }
    int position() const { return position_; }
    int last() const { return static_cast<int>(states_.size()) - 1; }

    // Drops what could have been redone.
    void push(const State& state) {
        states_.resize(++position_);
        states_.append(state);
    }
    void goTo(int position) { position_ = std::clamp(position, 0, last()); }

    void setPar(int par) {
        for (State& state : states_)
            state.par = par;
    }

private:
    QList<State> states_;
    int position_ = 0;
};

} // namespace gridchase
