#pragma once

#include "ui/play/play.h"

namespace gridchase {

// Holds the editor's drawing while other games are played, and knows whether it has been saved.
class DrawingDesk : public QObject {
public:
    explicit DrawingDesk(Play& play);

    bool isOnBoard() const { return play_.hasGame() && play_.game().mode().isEditor; }
    // With its undo history.
    std::optional<Progress> drawing() const;
    bool isUnsaved() const;
    // The .grid file that it came from or went to, if any.
    QString path() const;

    // The editor has just begun on this file, or on a blank board if the path is empty.
    void opened(const QString& path);
    // Takes a drawing that no map file holds.
    void adoptUnsaved(const Progress& progress);
    void saveAs(const QString& path);
    // The player has agreed to lose it.
    void discard();

private:
    const State* current() const;
    void markSaved();

    Play& play_;
    std::optional<Progress> parked_;
    std::optional<Map> saved_;
    QString path_;
    Options pathOptions_; // a new board has other options, and must not overwrite that file
};

} // namespace gridchase
