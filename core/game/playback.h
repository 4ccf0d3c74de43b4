#pragma once

#include "core/game/session.h"

namespace gridchase {

// A whole recording on one timeline, to be watched: all its levels, and what was undone too.
struct Playback {
    Timeline timeline;
    QList<int> levelStarts; // moments
    bool isResumed = false; // from a saved state, which is taken on trust
};

// A recording of the editor is watched as the drawing that it led to, with its undo history.
using Watchable = std::variant<Playback, Editor>;

// Plays inputs through a game, and keeps all that it sees.
class PlaybackMaker {
public:
    // For the states that no commands lead to: new levels, and what undo and rewind go back to.
    static constexpr std::int64_t mostBytes = 512 * limits::mebibyte;

    explicit PlaybackMaker(Game game);

    // Throws an Error if the game refuses it, or if there is too much to keep.
    void submit(const Input& input, const Cancelled& cancelled = {});
    Playback finish();

private:
    void advance(int milliseconds, const Cancelled& cancelled);

    Game game_;
    Playback playback_;
};

} // namespace gridchase
