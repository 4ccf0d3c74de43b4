#pragma once

#include "core/base/error.h"
#include "core/game/session.h"
#include "core/modes/modes.h"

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

// The same for a loaded game whose past would be long to play through.
bool isQuick(const Session& session);

// And for a line of input: an hour's wait or thousands of rats are valid, but only slow.
bool isQuick(const QString& line);

// Whatever the rules lead to must come back from a saved game unchanged.
void requireSavable(const Session& session);

// A few commands and ticks of every kind, then requireSavable.
void playBriefly(Session& session);

} // namespace gridchase::fuzzing
