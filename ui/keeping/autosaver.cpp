#include "ui/keeping/autosaver.h"

#include "core/rules/level.h"

namespace gridchase {

Autosaver::Autosaver(Play& play, DrawingDesk& desk, const QString& folder)
    : play_(play), desk_(desk), files_(folder, [this](const QString& text) { emit notice(text); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosaver::saveNow);
    connect(&play, &Play::changed, this, &Autosaver::follow);
    connect(&play, &Play::levelBegan, this, &Autosaver::saveNow);
    connect(&play, &Play::runReplaced, this, [this](const Progress& before) {
        if (storeGame(before) && !runIsFinished(before.history.current()))
            leftGame_ = before;
    });
}

bool Autosaver::restore() {
    leftGame_ = files_.load(Autosave::Slot::Game);
    const std::optional<Progress> drawing = files_.load(Autosave::Slot::Drawing);
    if (!drawing || !drawing->history.current().mode().isEditor)
        return false;
    desk_.adoptUnsaved(*drawing);
    hasDrawingFile_ = true;
    return true;
}

Autosaver::Version Autosaver::version() const {
    return {play_.revision(), play_.hasGame() && play_.game().isAssisted()};
}

void Autosaver::follow() {
    constexpr int inPlayMs = 4000;
    constexpr int afterMoveMs = 800;
    if (version() == saved_)
        return;
    const bool isTimed = play_.game().mode().isTimed;
    if (isTimed && !play_.isRunning())
        saveNow();
    else if (!delay_.isActive())
        delay_.start(isTimed ? inPlayMs : afterMoveMs);
}

bool Autosaver::storeGame(const Progress& progress) {
    const State& state = progress.history.current();
    const bool wasPlayed = state.status != Status::Ready || state.ticks > 0 || state.score > 0 ||
                           progress.history.last() > 0;
    if (state.mode().isEditor || !wasPlayed)
        return false;
    if (const std::optional<Progress> left = takeLeftGame())
        emit gameDropped(*left);
    files_.store(Autosave::Slot::Game,
                 runIsFinished(state) ? std::nullopt : std::optional(progress));
    return true;
}

void Autosaver::saveNow() {
    delay_.stop();
    if (std::exchange(saved_, version()) != version())
        storeGame(play_.game().progress());
    const bool isUnsaved = desk_.isUnsaved();

    if (isUnsaved != hasDrawingFile_ || (isUnsaved && desk_.isOnBoard()))
        files_.store(Autosave::Slot::Drawing, isUnsaved ? desk_.drawing() : std::nullopt);
    hasDrawingFile_ = isUnsaved;
}

void Autosaver::saveAndWait() {
    saveNow();
    files_.finish();
}

} // namespace gridchase
