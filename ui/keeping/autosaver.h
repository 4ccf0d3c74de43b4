#pragma once

#include "core/storage/autosave.h"
#include "ui/keeping/drawing_desk.h"

namespace gridchase {

// Decides when the game and the drawing are saved by themselves.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Play& play, DrawingDesk& desk, const QString& folder);

    std::optional<Progress> keptGame() { return files_.load(Autosave::Slot::Game); }
    std::optional<Progress> keptDrawing();

    // Returns at once.
    void saveNow();
    void saveAndWait();

signals:
    void notice(const QString& text);

private:
    void follow();
    void storeGame(const Progress& progress);

    Play& play_;
    DrawingDesk& desk_;
    int savedRevision_ = 0;
    bool hasDrawingFile_ = false;
    QTimer delay_;
    Autosave files_;
};

} // namespace gridchase
