#include "core/formats/saved_json.h"
#include "core/formats/value_json.h"

namespace gridchase {
namespace {

// Version 1's "sketch", which like every field was written only when it changed.
struct OldSketch {
    Sketch sketch;
    std::optional<Cell> cat;
};

void readOldSketch(const Json& json, OldSketch& old) {
    const QList<Json> points = json["points"].list(2, 2);
    read(points[0], old.sketch.points[0]);
    read(points[1], old.sketch.points[1]);
    old.sketch.includesFirstPoint = json["includesFirstPoint"].flag();
    read(json["cat"], old.cat);
}

Drawing drawingOf(const State& state, const OldSketch& old) {
    Drawing drawing{state.options, state.options.map.value_or(Map{}), old.sketch, state.moves,
                    state.status == Status::Playing};
    drawing.sketch.brush = state.cat.cell;
    drawing.sketch.facing = state.cat.facing;
    checkSketch(drawing.sketch, state.grid.size());

    Map& map = drawing.map;
    map.grid = state.grid;
    map.header.chasers = state.options.chasers;
    map.pieces.clear();
    const auto put = [&](std::optional<Cell> cell, Piece piece) {
        if (!cell)
            return;
        requireRoomFor(state.grid, *cell, Mover::Cat);
        map.pieces.append({*cell, piece});
    };
    put(old.cat, Piece::Cat);
    put(state.exit, Piece::Exit);
    for (const Rat& rat : state.rats)
        put(rat.cell, rat.kind);
    for (const Chaser& chaser : state.chasers)
        put(chaser.cell, Piece::Chaser);
    for (const Cell fish : state.fish)
        put(fish, Piece::Fish);
    return drawing;
}

} // namespace

Editor editorFromVersion1(const Json& json) {
    const QList<Json> items = json["states"].list(1, mostVersion1States);
    const int current = json["current"].number(0, static_cast<int>(items.size()) - 1);
    State state;
    OldSketch old;
    Drawing present;
    Drawing previous;
    Letters previousLetters;
    QList<Editor::Step> undoSteps;
    QList<Editor::Step> redoSteps;
    for (int index = 0; index < items.size(); ++index) {
        const Json& item = items[index];
        state = stateFromJson(item, index > 0 ? &state : nullptr);
        if (state.mode().isGame() || !state.isInPlay())
            item[state.isInPlay() ? "mode" : "status"].fail();
        if (index == 0 || !item["sketch"].isMissing())
            readOldSketch(item["sketch"], old);
        const Drawing drawing = drawingOf(state, old);
        const Letters letters = lettersOf(drawing.map);
        if (index > current)
            redoSteps.prepend(Editor::Step::between(previousLetters, letters, drawing));
        else if (index > 0)
            undoSteps.append(Editor::Step::between(letters, previousLetters, previous));
        if (index == current) {
            present = drawing;
            setLetters(present.map, letters);
        }
        previous = drawing;
        previousLetters = letters;
    }
    return {present, undoSteps, redoSteps};
}

} // namespace gridchase
