#pragma once

#include "core/error.h"
#include "core/session/game.h"

namespace gridchase::fuzzing {

QString textOf(const std::uint8_t* data, std::size_t size);

// Stops the run, so that the fuzzer keeps the input.
void require(bool holds, const char* promise);

// False if the call is refused. A refusal is a fine answer to bad input, if it is one line.
template <class Call>
bool accepts(Call call) {
    try {
        call();
        return true;
    } catch (const Error& error) {
        require(!error.message().isEmpty() && !error.message().contains(u'\n'),
                "a refusal is one line");
        return false;
    }
}

// False for options whose board would take the fuzzer's time without showing anything new.
bool isQuick(const Options& options);

// Whatever the rules lead to must come back from a saved game unchanged.
void requireSavable(const Game& game);

// A few commands and ticks of every kind, then requireSavable.
void playBriefly(Game& game);

} // namespace gridchase::fuzzing
