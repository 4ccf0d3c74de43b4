#pragma once

#include "app/library/observation.h"
#include "core/model/input.h"

namespace gridchase {

// True between two boards of Night Watch.
bool awaitsChoice(const State& state);

// The numbers of an agent's actions. docs/learning.md describes them.
class Actions {
public:
    // A step of the cat, a command, or the choice of the next board.
    using Action = std::variant<Move, Command, input::Continue>;

    // For games like this one, whose boards are no larger.
    Actions(Task task, const State& start);

    // Of those that come before the fences.
    static QStringList names(Task task);
    // Of the charms that can be picked. Those actions come last, since more may be added.
    QStringList charmNames() const;
    std::size_t count() const { return firstCharm_ + charms_.size(); }
    Action meaningOf(std::size_t number, const State& state) const;
    // One byte for each action: 1 if it would do something now. A fence is offered only once, at
    // its first cell.
    void writeMask(const State& state, std::span<std::uint8_t> mask) const;

private:
    Action choiceOf(std::size_t number, const State& state) const;
    void offerChoices(const State& state, std::span<std::uint8_t> mask) const;
    void offerFences(const State& state, std::span<std::uint8_t> mask) const;

    Task task_;
    Size size_;
    std::size_t firstCharm_;
    std::span<const Charm* const> charms_;
};

} // namespace gridchase
