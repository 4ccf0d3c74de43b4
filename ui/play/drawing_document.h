#pragma once

#include "core/editor/editor.h"

#include <QObject>

namespace gridchase {

// Holds the editor's drawing, also while games are played, and knows whether it has been saved.
class DrawingDocument : public QObject {
    Q_OBJECT

public:
    bool hasDrawing() const { return editor_.has_value(); }
    // These need a drawing.
    const Editor& editor() const { return editor_.value(); }
    const Drawing& drawing() const { return editor().drawing(); }
    // Goes up whenever the drawing changes.
    int revision() const { return revision_; }

    // Begins on this file, or on no file if the path is empty.
    void open(const Editor& editor, const QString& path);
    // Takes a drawing that no map file holds.
    void adoptUnsaved(const Editor& editor);
    // What the editor refuses is reported through refused().
    void submit(const Input& input);

    bool isUnsaved() const { return hasDrawing() && drawing().map != saved_; }
    // The .grid file that it came from or went to, if any.
    QString path() const;
    // The file names the mode that suits it, so that it opens in that mode everywhere.
    void saveAs(const QString& path);
    // The player has agreed to lose it.
    void discard();

signals:
    void replaced();
    void changed();
    void inputTaken(const gridchase::Input& input);
    void refused(const QString& why);

private:
    void take(const Input& input);
    void markSavedAs(const QString& path);

    std::optional<Editor> editor_;
    int revision_ = 0;
    std::optional<Map> saved_;
    QString path_;
    Options pathOptions_; // a new board has other options, and must not overwrite that file
};

} // namespace gridchase
