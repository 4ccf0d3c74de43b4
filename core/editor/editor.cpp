#include "core/editor/editor.h"
#include "core/base/error.h"
#include "core/base/functional.h"
#include "core/model/mode.h"

namespace gridchase {
namespace {

Letters resized(Letters letters, Size size) {
    letters.resize(size.height);
    for (QByteArray& row : letters)
        if (row.size() != size.width)
            row = row.leftJustified(size.width, static_cast<char>(Tile::Wall), true);
    return letters;
}

} // namespace

Patch Patch::between(const Letters& from, const Letters& to) {
    // A run costs more than this many letters, so no patch is much larger than its map.
    constexpr int longestGap = 32;
    Patch patch{Grid(to).size(), {}};
    const Letters before = resized(from, patch.size);
    for (int y = 0; y < to.size(); ++y) {
        const QByteArray& row = to[y];
        if (row == before[y])
            continue;
        for (int x = 0; x < row.size(); ++x) {
            if (row[x] == before[y][x])
                continue;
            const int start = x;
            for (int ahead = x + 1; ahead < row.size() && ahead - x <= longestGap; ++ahead)
                x = row[ahead] != before[y][ahead] ? ahead : x;
            patch.runs.append({{start, y}, row.mid(start, x - start + 1)});
        }
    }
    patch.runs.squeeze();
    return patch;
}

Letters Patch::appliedTo(Letters letters) const {
    letters = resized(letters, size);
    for (const Run& run : runs)
        std::ranges::copy(run.letters, letters[run.start.y].begin() + run.start.x);
    return letters;
}

Editor::Step Editor::Step::between(const Letters& from, const Letters& to, Drawing drawing) {
    drawing.map.grid = {};
    drawing.map.pieces = {};
    return {drawing, Patch::between(from, to)};
}

Editor::Editor(Drawing drawing, QList<Step> undoSteps, QList<Step> redoSteps)
    : drawing_(std::move(drawing)), undoSteps_(std::move(undoSteps)),
      redoSteps_(std::move(redoSteps)) {}

template <class Change>
void Editor::change(Change change) {
    Drawing next = drawing_;
    change(next);
    // Moving the brush or a point is no step to undo.
    if (next.edits != drawing_.edits)
        push(next);
    else
        drawing_ = next;
}

void Editor::push(const Drawing& next) {
    undoSteps_.append(Step::between(lettersOf(next.map), lettersOf(drawing_.map), drawing_));
    redoSteps_.clear();
    drawing_ = next;
}

void Editor::goTo(int wanted) {
    Editor next = *this;
    Letters letters = lettersOf(drawing_.map);
    while (next.moment() != wanted) {
        const bool goesBack = wanted < next.moment();
        const Step step = (goesBack ? next.undoSteps_ : next.redoSteps_).takeLast();
        const Letters left = std::exchange(letters, step.patch.appliedTo(letters));
        (goesBack ? next.redoSteps_ : next.undoSteps_)
            .append(Step::between(letters, left, std::exchange(next.drawing_, step.drawing)));
    }
    setLetters(next.drawing_.map, letters);
    // Only a damaged file has such a step, and finding it on loading would take seconds.
    if (const std::optional<MapPiece> surplus = surplusPiece(next.drawing_.map))
        throw Error(pieceLimitMessage(surplus->role()));
    *this = next;
}

Outcome Editor::submit(const Input& input) {
    Options options = drawing_.options;
    std::visit(
        Cases{
            [&](const Command& command) {
                change([&](Drawing& drawing) { applyCommand(drawing, command); });
            },
            [&](const Edit& edit) { change([&](Drawing& drawing) { applyEdit(drawing, edit); }); },
            [&](input::NewBoard) {
                options.seed = seedAfter(options.seed);
                options.map.reset();
                push(startDrawing(options));
            },
            [&](input::Retry) { push(startDrawing(options)); },
            [&](const input::SetOptions& set) { push(startDrawing(set.appliedTo(options))); },
            [&](input::Undo) {
                if (!canUndo())
                    throw Error(Text::tr("There is nothing to undo"));
                goTo(moment() - 1);
            },
            [&](input::Redo) {
                if (!canRedo())
                    throw Error(Text::tr("There is nothing to redo"));
                goTo(moment() + 1);
            },
            [&](input::Rewind rewind) { goTo(std::clamp(rewind.moment, 0, lastMoment())); },
            [](input::Continue) { throw Error(Text::tr("There is nothing to continue from")); },
            [&](const auto&) { refuseIn(*options.mode); },
        },
        input);
    return {input, {}};
}

} // namespace gridchase
