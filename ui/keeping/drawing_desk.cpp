#include "ui/keeping/drawing_desk.h"

#include "core/formats/map_file.h"
#include "core/rules/drawing.h"

namespace gridchase {

DrawingDesk::DrawingDesk(Play& play) : play_(play) {
    connect(&play, &Play::runReplaced, this, [this](const Progress& before) {
        const State& left = before.history.current();
        if (!left.mode().isEditor)
            return;
        parked_ = before;
        // A new board after unsaved work stays unsaved, for that work is one undo away.
        if (isOnBoard())
            saved_ =
                drawnMap(left) == saved_ ? std::optional(drawnMap(play_.state())) : std::nullopt;
    });
}

const State* DrawingDesk::current() const {
    if (isOnBoard())
        return &play_.state();
    return parked_ ? &parked_->history.current() : nullptr;
}

std::optional<Progress> DrawingDesk::drawing() const {
    return isOnBoard() ? play_.game().progress() : parked_;
}

bool DrawingDesk::isUnsaved() const {
    return current() != nullptr && drawnMap(*current()) != saved_;
}

QString DrawingDesk::path() const {
    const State* state = current();
    const bool isSameBoard = state != nullptr && state->options.seed == pathOptions_.seed &&
                             state->options.size == pathOptions_.size;
    return isSameBoard ? path_ : QString();
}

void DrawingDesk::markSaved() {
    if (current() != nullptr)
        saved_ = drawnMap(*current());
}

void DrawingDesk::opened(const QString& path) {
    markSaved();
    // The other formats are only read: saving one asks for a new name.
    path_ = path.endsWith(u".grid", Qt::CaseInsensitive) ? path : QString();
    pathOptions_ = current()->options;
}

void DrawingDesk::adoptUnsaved(const Progress& progress) {
    parked_ = progress;
    saved_.reset();
    path_.clear();
}

void DrawingDesk::saveAs(const QString& path) {
    saveMap(drawnMap(*current()), path);
    opened(path);
    path_ = path;
}

void DrawingDesk::discard() {
    markSaved();
}

} // namespace gridchase
