#include "ui/keeping/autosaver.h"

#include "core/base/error.h"
#include "core/rules/level.h"

#include <QScopedValueRollback>

namespace gridchase {
namespace {

constexpr int inPlayMs = 4000;
constexpr int afterMoveMs = 800;

} // namespace

Autosaver::Autosaver(Play& play, DrawingDesk& desk, const QString& folder)
    : play_(play), desk_(desk), files_(folder, [this](const QString& text) { emit notice(text); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosaver::saveNow);
    connect(&desk, &DrawingDesk::inputTaken, this, [this] { saveSoon(afterMoveMs); });
    connect(&play, &Play::changed, this, &Autosaver::followGame);
    connect(&play, &Play::levelBegan, this, &Autosaver::saveNow);
    connect(&play, &Play::runReplaced, this, [this](const Game& before) {
        if (!isSwitching_ && storeGame(before) && !runIsFinished(before.state()))
            leftGame_ = before;
    });
}

bool Autosaver::restore() {
    if (const auto left = files_.load(Autosave::Slot::Game);
        left && std::holds_alternative<Game>(*left))
        leftGame_ = std::get<Game>(*left);
    const std::optional<Session> drawing = files_.load(Autosave::Slot::Drawing);
    if (!drawing || !std::holds_alternative<Editor>(*drawing))
        return false;
    desk_.adoptUnsaved(std::get<Editor>(*drawing));
    drawingInFile_ = desk_.revision();
    return true;
}

QMap<int, Options> Autosaver::otherGames() {
    QMap<int, Options> options;
    const QMap<int, Session> games = files_.otherGames();
    for (auto game = games.begin(); game != games.end(); ++game)
        if (std::holds_alternative<Game>(*game))
            options.insert(game.key(), optionsOf(*game));
    return options;
}

void Autosaver::switchTo(int seat, const std::function<void(const Game&)>& begin) {
    saveNow();
    const std::optional<Session> game = files_.moveTo(seat);
    if (!game || !std::holds_alternative<Game>(*game))
        throw Error(Text::tr("Another Gridchase has taken over that game"));
    leftGame_.reset();
    const QScopedValueRollback switching(isSwitching_, true);
    begin(std::get<Game>(*game));
}

Autosaver::Version Autosaver::version() const {
    return {play_.revision(), play_.hasGame() && play_.game().isAssisted()};
}

void Autosaver::followGame() {
    if (version() == saved_)
        return;
    if (play_.mode().isTimed && !play_.isRunning())
        saveNow();
    else
        saveSoon(play_.mode().isTimed ? inPlayMs : afterMoveMs);
}

void Autosaver::saveSoon(int milliseconds) {
    if (!delay_.isActive())
        delay_.start(milliseconds);
}

bool Autosaver::storeGame(const Game& game) {
    const State& state = game.state();
    if (state.status == Status::Ready && state.score == 0 && game.timeline().last() == 0)
        return false;
    if (const std::optional<Game> left = takeLeftGame())
        emit gameDropped(*left);
    files_.store(Autosave::Slot::Game,
                 runIsFinished(state) ? std::nullopt : std::optional<Session>(game));
    return true;
}

void Autosaver::storeDrawing() {
    const auto wanted = desk_.isUnsaved() ? std::optional(desk_.revision()) : std::nullopt;
    if (std::exchange(drawingInFile_, wanted) != wanted)
        files_.store(Autosave::Slot::Drawing,
                     wanted ? std::optional<Session>(desk_.editor()) : std::nullopt);
}

void Autosaver::saveNow() {
    delay_.stop();
    if (std::exchange(saved_, version()) != version())
        storeGame(play_.game());
    storeDrawing();
}

void Autosaver::saveAndWait() {
    saveNow();
    files_.finish();
}

} // namespace gridchase
