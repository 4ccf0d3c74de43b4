#include "ui/storage/autosaver.h"

#include "core/base/error.h"

#include <QScopedValueRollback>

namespace gridchase {
namespace {

constexpr int inPlayMs = 4000;
constexpr int afterMoveMs = 800;

bool isUntouched(const Game& game) {
    return game.state().status == Status::Ready && game.state().score == 0 &&
           game.timeline().last() == 0;
}

} // namespace

Autosaver::Autosaver(Play& play, DrawingDocument& document, const QString& folder)
    : play_(play), document_(document),
      files_(folder, [this](const QString& text) { emit notice(text); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosaver::saveNow);
    connect(&document, &DrawingDocument::inputTaken, this, [this] { saveSoon(afterMoveMs); });
    connect(&play, &Play::changed, this, &Autosaver::followGame);
    connect(&play, &Play::levelBegan, this, &Autosaver::saveNow);
    connect(&play, &Play::runReplaced, this, [this](const Game& before) {
        if (!isSwitching_ && storeGame(before) && canBeContinued(before.state()) &&
            !isUntouched(before))
            leftGame_ = before;
    });
}

bool Autosaver::restore() {
    if (const auto left = files_.load(Autosave::Kind::Game);
        left && std::holds_alternative<Game>(*left)) {
        leftGame_ = std::get<Game>(*left);
        key_ = autosaveKeyOf(optionsOf(*left));
    }
    const std::optional<Session> drawing = files_.load(Autosave::Kind::Drawing);
    if (!drawing || !std::holds_alternative<Editor>(*drawing))
        return false;
    document_.adoptUnsaved(std::get<Editor>(*drawing));
    drawingInFile_ = document_.revision();
    return true;
}

QList<Autosave::LeftGame> Autosaver::gamesToContinue() {
    QList<Autosave::LeftGame> games = files_.otherGames();
    if (leftGame_) {
        games.prepend({ownSlot, files_.savedAt(), leftGame_->state().options});
        std::ranges::stable_sort(games, std::greater{}, &Autosave::LeftGame::savedAt);
    } else if (play_.hasGame() && canBeContinued(play_.state()) && !isOnlyLookedAt(play_.game())) {
        games.prepend({ownSlot, {}, play_.state().options});
    }
    return games;
}

void Autosaver::takeSlotOf(const QString& key) {
    if (std::exchange(key_, key) == key)
        return;
    leftGame_.reset();
    for (const Autosave::LeftGame& other : files_.otherGames())
        if (const auto game =
                autosaveKeyOf(other.options) == key ? files_.moveTo(other.slot) : std::nullopt) {
            if (const Game* left = std::get_if<Game>(&*game))
                leftGame_ = *left;
            return;
        }
    files_.moveToEmptySlot();
}

// The puzzle that the book lies open at is worth keeping, unless moves on another would be lost.
bool Autosaver::isOnlyLookedAt(const Game& game) const {
    return isUntouched(game) && (key_ != bookId || (leftGame_ && !isUntouched(*leftGame_)));
}

void Autosaver::switchTo(int slot, const std::function<void(const Game&)>& begin) {
    saveNow();
    const std::optional<Session> game = files_.moveTo(slot);
    if (!game || !std::holds_alternative<Game>(*game))
        throw Error(Text::tr("Another Gridchase has taken over that game"));
    leftGame_.reset();
    key_ = autosaveKeyOf(optionsOf(*game));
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
    if (play_.program() != nullptr)
        return false;
    takeSlotOf(autosaveKeyOf(game.state().options));
    if (isOnlyLookedAt(game))
        return false;
    if (const std::optional<Game> left = takeLeftGame())
        emit gameDropped(*left);
    files_.store(Autosave::Kind::Game,
                 canBeContinued(game.state()) ? std::optional<Session>(game) : std::nullopt);
    return true;
}

void Autosaver::storeDrawing() {
    const auto wanted = document_.isUnsaved() ? std::optional(document_.revision()) : std::nullopt;
    if (std::exchange(drawingInFile_, wanted) != wanted ||
        files_.hasFailed(Autosave::Kind::Drawing))
        files_.store(Autosave::Kind::Drawing,
                     wanted ? std::optional<Session>(document_.editor()) : std::nullopt);
}

void Autosaver::saveNow() {
    delay_.stop();
    if (std::exchange(saved_, version()) != version() || files_.hasFailed(Autosave::Kind::Game))
        storeGame(play_.game());
    storeDrawing();
}

void Autosaver::saveAndWait() {
    files_.finish(); // to learn of a write that has failed
    saveNow();
    files_.finish();
}

} // namespace gridchase
