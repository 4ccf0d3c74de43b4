#include "ui/play/drawing_document.h"

#include "core/base/error.h"
#include "core/formats/map_file.h"

namespace gridchase {

void DrawingDocument::open(const Editor& editor, const QString& path) {
    editor_ = editor;
    ++revision_;
    // The other formats are only read: saving one asks for a new name.
    markSavedAs(path.endsWith(u".grid", Qt::CaseInsensitive) ? path : QString());
    emit replaced();
    emit changed();
}

void DrawingDocument::adoptUnsaved(const Editor& editor) {
    open(editor, {});
    saved_.reset();
}

void DrawingDocument::submit(const Input& input) {
    const bool wasSaved = !isUnsaved();
    try {
        emit inputTaken(editor_.value().submit(input).taken);
    } catch (const Error& error) {
        emit refused(error.message());
        return;
    }
    // A new board after unsaved work stays unsaved, for that work is one undo away.
    if (mayBeginBoard(input))
        saved_ = wasSaved ? std::optional(drawing().map) : std::nullopt;
    ++revision_;
    emit changed();
}

QString DrawingDocument::path() const {
    const bool isSameBoard = hasDrawing() && drawing().options.seed == pathOptions_.seed &&
                             drawing().options.size == pathOptions_.size;
    return isSameBoard ? path_ : QString();
}

void DrawingDocument::markSavedAs(const QString& path) {
    saved_ = drawing().map;
    path_ = path;
    pathOptions_ = drawing().options;
}

void DrawingDocument::saveAs(const QString& path) {
    saveMap(drawing().map, path);
    markSavedAs(path);
}

void DrawingDocument::discard() {
    if (hasDrawing())
        saved_ = drawing().map;
}

} // namespace gridchase
