#include "core/game/playback.h"

#include "core/base/error.h"

namespace gridchase {
namespace {

Game withPar(Game game) {
    game.searchForPar();
    return game;
}

} // namespace

PlaybackMaker::PlaybackMaker(Game game)
    : game_(withPar(std::move(game))), playback_{
                                           Timeline(game_.state()),
                                           {game_.moment()},
                                           !std::holds_alternative<Options>(game_.run().start)} {}

void PlaybackMaker::submit(const Input& input, const Cancelled& cancelled) {
    if (const auto* time = std::get_if<input::Advance>(&input)) {
        advance(time->milliseconds, cancelled);
        return;
    }
    const bool wasCaught = game_.state().status == Status::Caught;
    game_.submit(input);
    game_.searchForPar();
    Timeline& timeline = playback_.timeline;
    const auto* command = std::get_if<Command>(&input);
    if (command != nullptr && !game_.mode().isTimed &&
        (isNote(*command) || std::holds_alternative<command::ChaserStep>(*command))) {
        timeline.amend(timeline.last(), *command, game_.state()); // it is no turn of its own
    } else if (command != nullptr) {
        timeline.addCommand(*command);
        if (!game_.mode().isTimed)
            timeline.extendTo(game_.state());
    } else if (!std::holds_alternative<input::Assist>(input)) {
        timeline.jumpTo(game_.state());
        if (mayBeginBoard(input) && !(wasCaught && std::holds_alternative<input::Continue>(input)))
            playback_.levelStarts.append(timeline.last());
    }
    if (timeline.bytesOfJumps() > mostBytes)
        throw Error(Text::tr("the recording is too long to watch; --headless can still check it"));
}

// A tick at a time, since each is a moment of the timeline. The odd milliseconds come first, since
// the last tick may stop for a remote chaser.
void PlaybackMaker::advance(int milliseconds, const Cancelled& cancelled) {
    do {
        const int before = game_.moment();
        const int slice = (milliseconds - 1) % tickMs + 1;
        game_.submit(input::Advance{slice});
        if (game_.moment() != before)
            playback_.timeline.extendTo(game_.state());
        milliseconds -= slice;
    } while (milliseconds > 0 && game_.state().isRunning() && !(cancelled && cancelled()));
}

Playback PlaybackMaker::finish() {
    // No tick followed these commands, so nothing would show them.
    Timeline& timeline = playback_.timeline;
    if (!timeline.commands().isEmpty() && timeline.commands().last().moment == timeline.last())
        timeline.jumpTo(game_.state());
    return playback_;
}

} // namespace gridchase
