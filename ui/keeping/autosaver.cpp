#include "ui/keeping/autosaver.h"

#include "core/rules/level.h"

namespace gridchase {

Autosaver::Autosaver(Play& play, DrawingDesk& desk, const QString& folder)
    : play_(play), desk_(desk), files_(folder, [this](const QString& text) { emit notice(text); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosaver::saveNow);
    connect(&play, &Play::changed, this, &Autosaver::follow);
    connect(&play, &Play::levelBegan, this, [this] {
        savedRevision_ = play_.revision();
        storeGame(play_.game().progress());
    });
}

std::optional<Progress> Autosaver::keptDrawing() {
    std::optional<Progress> drawing = files_.load(Autosave::Slot::Drawing);
    hasDrawingFile_ = drawing && drawing->history.current().mode().isEditor;
    return hasDrawingFile_ ? drawing : std::nullopt;
}

void Autosaver::follow() {
    constexpr int inPlayMs = 4000;
    constexpr int afterMoveMs = 800;
    if (play_.revision() == savedRevision_)
        return;
    const bool isTimed = play_.game().mode().isTimed;
    if (isTimed && !play_.isRunning())
        saveNow();
    else if (!delay_.isActive())
        delay_.start(isTimed ? inPlayMs : afterMoveMs);
}

void Autosaver::storeGame(const Progress& progress) {
    const State& state = progress.history.current();
    // A board that was only looked at does not push out a game that was played.
    const bool wasPlayed = state.status != Status::Ready || state.ticks > 0 || state.score > 0 ||
                           progress.history.last() > 0;
    if (state.mode().isEditor || !wasPlayed)
        return;
    const bool isFinished = state.mode().isTimed && runHasEnded(state);
    files_.store(Autosave::Slot::Game, isFinished ? std::nullopt : std::optional(progress));
}

void Autosaver::saveNow() {
    delay_.stop();
    if (std::exchange(savedRevision_, play_.revision()) != play_.revision())
        storeGame(play_.game().progress());
    const bool isUnsaved = desk_.isUnsaved();
    const bool isBeingDrawn = play_.hasGame() && play_.game().mode().isEditor;
    if (isUnsaved != hasDrawingFile_ || (isUnsaved && isBeingDrawn))
        files_.store(Autosave::Slot::Drawing, isUnsaved ? desk_.drawing() : std::nullopt);
    hasDrawingFile_ = isUnsaved;
}

void Autosaver::saveAndWait() {
    saveNow();
    files_.finish();
}

} // namespace gridchase
