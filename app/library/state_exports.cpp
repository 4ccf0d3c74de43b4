// States that never change: those of a search, and those of a recording.

#include "app/library/python.h"
#include "app/library/simulation.h"
#include "core/formats/recording_file.h"
#include "core/protocol/answer_writer.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/turn.h"
#include "core/strategies/strategy.h"

namespace gridchase {

struct StateHandle : Handle {
    explicit StateHandle(Simulation from) : game(std::move(from)) {}

    Simulation game;
};

struct PlaybackHandle : Handle {
    explicit PlaybackHandle(Timeline from) : timeline(std::move(from)) {}

    Timeline timeline;
};

// What a search asks of nearly every state. This and Extent are plain C, for ctypes.
struct Summary {
    int status;
    int score;
    int awaited; // or -1
    int catX;
    int catY;
    int x; // of the awaited chaser, or else of the cat
    int y;
    unsigned moves;  // see openWays and openSteps
    unsigned planks; // the directions in which one can be laid
    int mayStay;
};

struct Extent {
    int first;
    int last;
    int tickMs; // 0 if a moment is a move
};

enum class Pieces : std::uint8_t { Chasers, Rats, Fish };

namespace {

// For all states, which could not each afford their own. Python's lock lets in one thread at a
// time.
RouteCache& sharedRoutes() {
    static RouteCache routes;
    return routes;
}

template <class Change>
StateHandle* successorOf(const StateHandle* from, Change change) {
    return guarded([&] {
        auto next = std::make_unique<StateHandle>(from->game);
        Events events;
        change(next->game, events);
        return next.release();
    });
}

template <class Actors>
PythonObject* packedCellsOf(const Actors& actors) {
    QVarLengthArray<Cell> cells;
    for (const Actor& actor : actors)
        cells.append(actor.cell);
    return packed(cells);
}

} // namespace

GRIDCHASE_EXPORT StateHandle* gridchaseState(const char* copy, int steersAll) {
    return guarded([&] {
        Simulation game = Simulation::fromCopy(QString::fromUtf8(copy));
        if (game.running && !game.running->isStep())
            game.running.reset(); // a wait would give the cat no turn
        game.state.par.reset();   // or the points for a win would depend on the way there
        if (steersAll != 0)
            for (Chaser& chaser : game.state.chasers) {
                chaser.strategy = &remoteStrategy;
                chaser.memory = {};
            }
        return new StateHandle(game);
    });
}

// The move is an index into `directions`, or the next number to stay.
GRIDCHASE_EXPORT StateHandle* gridchaseAfterStep(const StateHandle* from, unsigned move) {
    return successorOf(from, [&](Simulation& game, Events& events) {
        game.step(move < directions.size() ? directions[move] : waitMove, events, sharedRoutes());
    });
}

// Of the awaited chaser, to this cell.
GRIDCHASE_EXPORT StateHandle* gridchaseAfterChaser(const StateHandle* from, int x, int y) {
    return successorOf(from, [&](Simulation& game, Events& events) {
        const int index = game.state.awaited.value();
        const Cell here = game.state.chasers.at(index).cell;
        if (!game.state.grid.contains({x, y}) || axisDistance(here, {x, y}) > 1)
            throw Error(QStringLiteral("%1 is no neighbour of chaser %2 at %3")
                            .arg(describe(Cell{x, y}), QString::number(index), describe(here)));
        game.apply(command::ChaserStep{index, Cell{x, y} - here}, events, sharedRoutes());
    });
}

GRIDCHASE_EXPORT StateHandle* gridchaseAfterLine(const StateHandle* from, int x1, int y1, int x2,
                                                 int y2) {
    return successorOf(from, [&](Simulation& game, Events& events) {
        requireOnBoard(game.state.grid, {x1, y1});
        game.apply(command::Line{{x1, y1}, {x2, y2}}, events, sharedRoutes());
    });
}

GRIDCHASE_EXPORT Summary gridchaseSummary(const StateHandle* handle) {
    return guarded([&] {
        const State& state = handle->game.state;
        const Cell cat = state.cat.cell;
        const Cell mover = state.awaited ? state.chasers[*state.awaited].cell : cat;
        Summary summary{.status = static_cast<int>(state.status),
                        .score = state.score,
                        .awaited = state.awaited.value_or(-1),
                        .catX = cat.x,
                        .catY = cat.y,
                        .x = mover.x,
                        .y = mover.y};
        if (!state.isInPlay())
            return summary;
        summary.mayStay = state.mode().isTimed || state.mode().hasChasers ? 1 : 0;
        if (state.awaited) {
            summary.moves = openSteps(withCatInTheOpen(state), mover);
            return summary;
        }
        summary.moves = openWays(state.grid, cat);
        if (state.mode().isChasePuzzle() && state.options.planks > 0)
            for (std::size_t way = 0; way < directions.size(); ++way)
                summary.planks |=
                    mayLay(state, state.position(), cat + directions[way]) ? 1U << way : 0;
        return summary;
    });
}

// Two ints for each.
GRIDCHASE_EXPORT PythonObject* gridchaseCells(const StateHandle* handle, int pieces) {
    return guarded([&] {
        const State& state = handle->game.state;
        switch (static_cast<Pieces>(pieces)) {
        case Pieces::Chasers: return packedCellsOf(state.chasers);
        case Pieces::Rats: return packedCellsOf(state.rats);
        case Pieces::Fish: break;
        }
        return packed(state.fish);
    });
}

// Its state line.
GRIDCHASE_EXPORT PythonObject* gridchaseFields(const StateHandle* handle) {
    return guarded(
        [&] { return toBytes(AnswerWriter().line(Game(Attempt{handle->game.state}), {}, {})); });
}

// Three ints for each: x, y and 0xrrggbb.
GRIDCHASE_EXPORT PythonObject* gridchaseMarks(const StateHandle* handle) {
    return guarded([&] {
        std::vector<int> numbers;
        for (const MarkedCell& mark : handle->game.state.notes.marks)
            numbers.insert(numbers.end(),
                           {mark.cell.x, mark.cell.y, static_cast<int>(mark.colour)});
        return packed(numbers);
    });
}

// One line for each: "3 4 0.5 up".
GRIDCHASE_EXPORT PythonObject* gridchaseValues(const StateHandle* handle) {
    return guarded([&] {
        QString lines;
        for (const CellValue& value : handle->game.state.notes.values)
            lines += QStringLiteral("%1 %2 %3\n")
                         .arg(value.cell.x)
                         .arg(value.cell.y)
                         .arg(describe(value));
        return toBytes(lines.toUtf8());
    });
}

GRIDCHASE_EXPORT PythonObject* gridchaseCopyOfState(const StateHandle* handle) {
    return guarded([&] { return toBytes(handle->game.copy().toUtf8()); });
}

GRIDCHASE_EXPORT std::size_t gridchaseHash(const StateHandle* handle) {
    return handle->game.hash();
}

GRIDCHASE_EXPORT bool gridchaseAreEqual(const StateHandle* first, const StateHandle* second) {
    return guarded([&] { return first->game == second->game; });
}

// From the text of a recording, or without one from the file of that name.
GRIDCHASE_EXPORT PlaybackHandle* gridchasePlayback(const char* text, const char* name) {
    return guarded([&] {
        const QString path = QString::fromUtf8(name);
        const RecordingFile file = text != nullptr ? RecordingFile(QString::fromUtf8(text), path)
                                                   : RecordingFile::load(path);
        bool hasStopped = false;
        const Watchable played =
            file.playToWatch([&] { return hasStopped = hasStopped || isInterrupted(); });
        if (hasStopped)
            throw Interrupted{};
        if (!std::holds_alternative<Playback>(played))
            throw Error(QStringLiteral("%1 is a recording of the editor, not of a game").arg(path));
        return new PlaybackHandle(std::get<Playback>(played).timeline);
    });
}

GRIDCHASE_EXPORT Extent gridchaseExtent(const PlaybackHandle* playback) {
    const Timeline& timeline = playback->timeline;
    return {timeline.first(), timeline.last(), timeline.mode().isTimed ? tickMs : 0};
}

GRIDCHASE_EXPORT StateHandle* gridchaseStateAt(const PlaybackHandle* playback, int moment) {
    return guarded([&] {
        return new StateHandle({playback->timeline.stateAt(moment, sharedRoutes()), std::nullopt});
    });
}

} // namespace gridchase
