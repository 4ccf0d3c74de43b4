#include "ui/play/drawing_document.h"

#include "core/base/error.h"
#include "core/editor/painting.h"
#include "core/formats/map_file.h"
#include "core/modes/modes.h"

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

// The header names chasers and holes by their order, and an edit must not change which are meant.
void DrawingDocument::take(const Input& input) {
    const auto apply = [this](const Input& each) {
        emit inputTaken(editor_.value().submit(each).taken);
    };
    const auto setHeader = [&](const MapHeader& header) {
        if (header != drawing().map.header)
            apply(edit::SetHeader{header});
    };
    const Map before = drawing().map;
    const Edit* edit = std::get_if<Edit>(&input);
    if (const auto* stroke = std::get_if<edit::Stroke>(edit);
        stroke != nullptr && stroke->strategy != nullptr && before.has(Role::Chaser) &&
        chasersInPlay(before) != shownChasers(before)) {
        MapHeader header = before.header;
        header.chasers = chasersInPlay(before);
        setHeader(header);
    }
    apply(input);
    if ((edit != nullptr && !std::holds_alternative<edit::SetHeader>(*edit)) ||
        std::holds_alternative<Command>(input))
        setHeader(withHolesFollowed(drawing().map, before.cellsOf(Role::Hole)));
}

void DrawingDocument::submit(const Input& input) {
    const bool wasSaved = !isUnsaved();
    try {
        take(input);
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
    saveMap(withModeNamed(drawing().map), path);
    markSavedAs(path);
}

void DrawingDocument::discard() {
    if (hasDrawing())
        saved_ = drawing().map;
}

} // namespace gridchase
