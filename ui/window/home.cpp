#include "ui/window/home.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"
#include "ui/window/key_router.h"

namespace gridchase {

Home::Home(const Parts& parts) : QObject(&parts.pages), parts_(parts) {
    connect(&parts.pages, &Pages::startPageMade, this, &Home::connectStartPage);
    connect(&parts.pages, &Pages::levelsPageMade, this, [this](LevelsPage* page) {
        connect(page, &LevelsPage::levelChosen, this, [this](const Options& options) {
            parts_.actions.attempt([&] { chooseLevel(options); });
        });
    });
    connect(&parts.launcher, &Launcher::bookEnded, this, [this] { showLevels(bookShelf()); });
    parts.actions.define(Action::Levels, [this] { showLevels(roundupShelf()); });
    parts.actions.define(Action::Book, [this] { showLevels(bookShelf()); });
}

void Home::connectStartPage(StartPage* page) {
    connect(page, &StartPage::shelfChosen, this,
            [this](Shelf shelf) { parts_.actions.attempt([&] { choose(shelf); }); });
    connect(page, &StartPage::newGameChosen, this, [this](const Mode* mode) {
        parts_.actions.attempt([&] { beginAnew(parts_.preferences.newOptions(*mode)); });
    });
    connect(page, &StartPage::levelsChosen, this, [this](Shelf shelf) { showLevels(shelf); });
    connect(page, &StartPage::continueChosen, this,
            [this] { parts_.actions.attempt([&] { continueLatest(); }); });
    connect(page, &StartPage::otherGameChosen, this,
            [this](int slot) { parts_.actions.attempt([&] { continueFrom(slot); }); });
}

// Yesterday's board is not today's.
const Autosave::LeftGame* Home::gameOnCard(Shelf shelf) const {
    for (const Autosave::LeftGame& game : games_)
        if (shelfOf(game.options) == shelf &&
            (!shelf.mode->isDaily || game.options.seed == newSeedFor(*shelf.mode)))
            return &game;
    return nullptr;
}

const Options* Home::optionsOnCard(Shelf shelf) const {
    if (!shelf.mode->isGame())
        return parts_.document.hasDrawing() ? &parts_.document.drawing().options : nullptr;
    const Autosave::LeftGame* game = gameOnCard(shelf);
    return game != nullptr ? &game->options : nullptr;
}

bool Home::hasBoardToReturnTo() const {
    return parts_.play.hasGame() && canBeContinued(parts_.play.state());
}

void Home::showStartPage() {
    const bool wasDrawing = parts_.pages.editor() != nullptr;
    const LevelsPage* wasOnLevels = parts_.pages.levels();
    StartPage& page = parts_.pages.showStart();
    cameFrom_.reset();
    parts_.autosaver.saveNow();
    games_ = parts_.autosaver.gamesToContinue();
    const ScoreBook& scores = parts_.scores.book();
    const Progress& progress = parts_.progress.read(scores);
    for (const Shelf shelf : shelves())
        page.describe(shelf,
                      notesFor(shelf, optionsOnCard(shelf), scores, progress, parts_.preferences));

    QList<Autosave::LeftGame> others;
    for (const Autosave::LeftGame& game : std::as_const(games_))
        if (&game != gameOnCard(shelfOf(game.options)) && &game != &games_.constFirst())
            others.append(game);
    page.offerOthers(others);
    if (!games_.isEmpty())
        page.offer(&games_.constFirst().options);
    else if (hasBoardToReturnTo())
        page.offer(&parts_.play.state().options);
    else
        page.offer(parts_.launcher.isOnDrawing() ? &parts_.document.drawing().options : nullptr);
    // So that Enter goes on with what was just being done.
    if (wasDrawing)
        page.select({&editorMode()});
    else if (wasOnLevels != nullptr)
        page.select(wasOnLevels->shelf());
}

void Home::showLevels(Shelf shelf, std::optional<int> selected) {
    LevelsPage& page = parts_.pages.showLevels(shelf);
    parts_.launcher.cancelReading();
    parts_.autosaver.saveNow();
    games_ = parts_.autosaver.gamesToContinue();
    const Options* kept = optionsOnCard(shelf);
    page.present(parts_.progress.read(), selected,
                 kept != nullptr ? numberOnMap(*kept) : std::nullopt);
    cameFrom_ = shelf;
}

void Home::goBack() {
    const Options* options =
        parts_.pages.game() != nullptr ? &parts_.play.state().options : nullptr;
    if (options != nullptr && shelfOf(*options) == cameFrom_ && numberOnMap(*options))
        showLevels(shelfOf(*options), numberOnMap(*options));
    else
        showStartPage();
}

void Home::choose(Shelf shelf) {
    const Progress& progress = parts_.progress.known();
    const std::optional<int> level = levelToGoOnWith(progress, parts_.preferences);
    if (const Autosave::LeftGame* game = gameOnCard(shelf))
        continueFrom(game->slot);
    else if (shelf.isBook && progress.nextPage() != nullptr)
        chooseLevel(bundledOptions(*progress.nextPage()->map));
    else if (shelf.isBook)
        showLevels(shelf);
    else if (shelf == roundupShelf() && level)
        chooseLevel({.mode = shelf.mode, .level = *level});
    else
        parts_.launcher.beginMode(*shelf.mode);
}

// With the usual settings, so that it counts.
void Home::chooseLevel(const Options& options) {
    const Autosave::LeftGame* game = gameOnCard(shelfOf(options));
    if (game != nullptr && numberOnMap(game->options) == numberOnMap(options)) {
        continueFrom(game->slot);
        return;
    }
    Options seeded = options;
    seeded.seed = options.map ? options.seed : freshSeed();
    beginAnew(seeded);
}

void Home::beginAnew(const Options& options) {
    parts_.launcher.begin(startSession(options));
    const std::optional<Game>& left = parts_.autosaver.leftGame();
    if (GamePage* page = parts_.pages.game(); page != nullptr && left && hasWorkInIt(*left))
        page->say(Text::tr("Your first move here gives up the game that you left. %1 goes back.")
                      .arg(parts_.preferences.keymap.label(Action::Leave)),
                  Message::Tone::Bad);
}

void Home::continueLatest() {
    if (!games_.isEmpty())
        continueFrom(games_.constFirst().slot);
    else if (hasBoardToReturnTo())
        parts_.launcher.returnToGame();
    else
        parts_.launcher.returnToDrawing();
}

void Home::continueFrom(int slot) {
    Launcher& launcher = parts_.launcher;
    if (slot != Autosaver::ownSlot)
        parts_.autosaver.switchTo(slot, [&](const Game& game) { launcher.begin(game); });
    else if (const std::optional<Game> left = parts_.autosaver.takeLeftGame())
        launcher.begin(*left);
    else
        launcher.returnToGame();
}

} // namespace gridchase
