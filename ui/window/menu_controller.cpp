#include "ui/window/menu_controller.h"

#include "core/modes/modes.h"

#include <QFileInfo>

namespace gridchase {

MenuController::MenuController(Pages& pages, Launcher& launcher, Autosaver& autosaver,
                               ScoreStore& scores, ProgressStore& progress)
    : QObject(&pages), pages_(pages), launcher_(launcher), autosaver_(autosaver), scores_(scores),
      progress_(progress) {
    connect(&pages, &Pages::pageMade, this, &MenuController::connectPage);
    connect(&pages, &Pages::pageShown, this, &MenuController::fill);
    midnight_.setSingleShot(true);
    midnight_.setTimerType(Qt::PreciseTimer);
    connect(&midnight_, &QTimer::timeout, this, &MenuController::followDate);
    pages.window()->installEventFilter(this);
    Actions& actions = pages.parts().actions;
    actions.define(Action::Levels, [&launcher] { launcher.showLevels(campaignOf(roundupMode)); });
    actions.define(Action::Book, [&launcher] { launcher.showLevels(puzzleBook()); });
}

void MenuController::connectPage(QWidget* page) {
    const auto on = [this]<class Page, class... Values>(Page* sender,
                                                        void (Page::*chosen)(Values...), auto run) {
        connect(sender, chosen, this, [this, run](Values... values) {
            pages_.parts().actions.attempt([&] { run(values...); });
        });
    };
    Preferences& preferences = pages_.parts().preferences;
    if (auto* start = qobject_cast<StartPage*>(page)) {
        on(start, &StartPage::cardChosen, [this](Card card) { choose(card); });
        on(start, &StartPage::newGameChosen,
           [this](const Mode* mode) { launcher_.beginMode(*mode); });
        on(start, &StartPage::levelsChosen,
           [this](const LevelPack& pack) { launcher_.showLevels(pack); });
        on(start, &StartPage::folderChosen,
           [this](const QString& folder) { launcher_.openPack(folder); });
        on(start, &StartPage::otherGameChosen, [this](int slot) { launcher_.continueFrom(slot); });
        on(start, &StartPage::continueChosen, [this] {
            if (games_.isEmpty())
                launcher_.returnToLastBoard();
            else
                launcher_.continueFrom(games_.constFirst().slot);
        });
    } else if (auto* levels = qobject_cast<LevelsPage*>(page)) {
        on(levels, &LevelsPage::levelChosen,
           [this, levels](int index) { chooseLevel(levels->pack(), index); });
        on(levels, &LevelsPage::removalAsked, [&, levels] {
            preferences.packs.removeAll(levels->pack().id);
            launcher_.goBack();
        });
    } else if (auto* lobby = qobject_cast<LobbyPage*>(page)) {
        on(lobby, &LobbyPage::runChosen,
           [&](int tier, CatBreed cat) { preferences.rememberRun(nightMode, tier, cat); });
        on(lobby, &LobbyPage::startAsked, [&, lobby] {
            preferences.rememberRun(nightMode, lobby->tier(), lobby->cat());
            launcher_.begin(Game(preferences.newOptions(nightMode)));
        });
    } else if (auto* tonight = qobject_cast<TonightPage*>(page)) {
        on(tonight, &TonightPage::playAsked,
           [&] { launcher_.begin(Game(preferences.newOptions(tonightMode))); });
    }
}

// Yesterday's board is not today's.
const Autosave::LeftGame* MenuController::gameUnder(const QString& autosaveKey) const {
    for (const Autosave::LeftGame& game : games_) {
        const Options& options = game.options;
        if (autosaveKeyOf(options) == autosaveKey &&
            (options.map || !options.mode->isDaily || options.seed == seedOf(today_)))
            return &game;
    }
    return nullptr;
}

std::optional<int> MenuController::levelUnderWayIn(const LevelPack& pack) const {
    const Autosave::LeftGame* game = gameUnder(pack.id);
    const std::optional<LevelInPack> level =
        game != nullptr ? findIn(pack, game->options) : std::nullopt;
    return level ? std::optional(level->index) : std::nullopt;
}

void MenuController::followDate() {
    constexpr int marginMs = 1000;
    if (pages_.start() == nullptr && pages_.tonight() == nullptr)
        return;
    const QDateTime now = QDateTime::currentDateTime();
    if (now.date() != today_)
        fill(nullptr);

    midnight_.start(static_cast<int>(now.msecsTo(now.date().endOfDay())) + marginMs);
}

// A timer stands still while the computer sleeps.
bool MenuController::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Enter)
        followDate();
    return false;
}

void MenuController::fill(const QWidget* left) {
    midnight_.stop();
    if (pages_.board() != nullptr)
        return;
    today_ = QDate::currentDate();
    autosaver_.saveNow();
    games_ = autosaver_.gamesToContinue();
    if (StartPage* start = pages_.start())
        fillStartPage(*start, left);
    else if (LevelsPage* levels = pages_.levels())
        fillLevelsPage(*levels, left);
    else
        fillNightPage();
    followDate();
}

void MenuController::fillNightPage() {
    const Options options = pages_.parts().preferences.newOptions(pages_.currentMode());
    if (LobbyPage* lobby = pages_.lobby())
        lobby->present(options, progress_.read());
    else
        pages_.tonight()->present(options, progress_.read());
}

void MenuController::fillStartPage(StartPage& page, const QWidget* left) {
    const Preferences& preferences = pages_.parts().preferences;
    const ScoreBook& scores = scores_.book();
    const Progress& progress = progress_.read(scores);
    QList<Autosave::LeftGame> others = games_.mid(1);
    for (ModeCard* button : page.cards()) {
        const Card& card = button->card();
        const Options* kept = card.mode->isGame() ? nullptr : launcher_.drawingOptions();
        if (const Autosave::LeftGame* game = gameUnder(card.autosaveKey())) {
            kept = &game->options;
            others.removeIf(
                [&](const Autosave::LeftGame& other) { return other.slot == game->slot; });
        }
        button->present(notesFor(card, kept, scores, progress, preferences));
    }
    QStringList folders = preferences.packs;
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    page.offerPacks(folders);
    page.offerOthers(others);
    page.offer(games_.isEmpty() ? launcher_.lastBoardOptions() : &games_.constFirst().options);

    // So that Enter goes on with what was just being done.
    if (dynamic_cast<const EditorPage*>(left) != nullptr)
        page.select(editorMode().name);
    else if (const auto* levels = qobject_cast<const LevelsPage*>(left))
        page.select(levels->pack().id);
    else if (qobject_cast<const LobbyPage*>(left) != nullptr)
        page.select(nightMode.name);
    else if (qobject_cast<const TonightPage*>(left) != nullptr)
        page.select(tonightMode.name);
}

void MenuController::fillLevelsPage(LevelsPage& page, const QWidget* left) {
    const auto* game = dynamic_cast<const GamePage*>(left);
    const auto played = game != nullptr && game->shown().status != Status::Won
                            ? findIn(page.pack(), game->shown().options)
                            : std::nullopt;
    page.present(progress_.read(), played ? std::optional(played->index) : std::nullopt,
                 levelUnderWayIn(page.pack()));
}

void MenuController::choose(const Card& card) {
    if (const Autosave::LeftGame* game = gameUnder(card.autosaveKey()))
        launcher_.continueFrom(game->slot);
    else if (const auto next = levelToGoOnWith(card, progress_.known(), pages_.parts().preferences))
        chooseLevel(*card.pack, *next);
    else if (card.isMode())
        launcher_.beginMode(*card.mode);
    else
        launcher_.showLevels(*card.pack);
}

void MenuController::chooseLevel(const LevelPack& pack, int index) {
    if (levelUnderWayIn(pack) == index)
        launcher_.continueFrom(gameUnder(pack.id)->slot);
    else
        launcher_.begin(Game(pack.levels[index].optionsToPlay()));
}

} // namespace gridchase
