#include "ui/window/pages.h"

#include "core/modes/modes.h"
#include "ui/settings/appearance.h"

namespace gridchase {

Pages::Pages(const PageParts& parts, Documents& documents, ScoreStore& scores,
             const ProgressStore& progress, const Navigation& navigation)
    : parts_(parts), documents_(documents), scores_(scores), progress_(progress),
      navigation_(navigation) {
    connect(&navigation, &Navigation::changed, this, &Pages::follow);
}

QWidget* Pages::make(Screen screen) {
    const Keymap& keys = parts_.preferences.keymap;
    switch (screen) {
    case Screen::Home: return new StartPage(keys, parts_.theme, parts_.actions);
    case Screen::Levels:
        return new LevelsPage(navigation_.pack(), keys, parts_.theme, parts_.actions);
    case Screen::Lobby: return new LobbyPage(keys, parts_.theme, parts_.actions);
    case Screen::Tonight:
        return new TonightPage(keys, parts_.theme, parts_.actions,
                               localeOf(parts_.preferences.language));
    case Screen::Editor: return new EditorPage(parts_, documents_.drawing);
    case Screen::Replay: return new ReplayPage(parts_, documents_.replay);
    case Screen::Search: return new SearchPage(parts_, documents_.search);
    case Screen::Game: break;
    }
    return new GamePage(parts_, documents_.play, scores_, progress_,
                        [this] { return navigation_.isTryingDrawing(); });
}

void Pages::follow() {
    QWidget* left = currentWidget();
    QWidget*& page = pages_[navigation_.screen()];
    if (const auto* old = qobject_cast<LevelsPage*>(page);
        old != nullptr && old->pack() != navigation_.pack())
        std::exchange(page, nullptr)->deleteLater();
    if (page == nullptr) {
        page = make(navigation_.screen());
        emit pageMade(page);
    }
    if (page != left && left != nullptr) {
        interrupt();
        documents_.play.endReview();
        // A page out of view must not keep the window wide.
        left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    if (indexOf(page) < 0)
        addWidget(page);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    page->show();
    if (replay() != nullptr && dynamic_cast<SearchPage*>(left) == nullptr)
        replay()->forgetBoard();
    if (BoardPage* shown = board()) {
        shown->fitView();
        shown->refresh();
        shown->setFocus();
    }
    parts_.actions.refresh();
    emit pageShown(left);
}

const Mode& Pages::currentMode() const {
    if (levels() != nullptr)
        return *levels()->pack().levels.first().options.mode;
    if (lobby() != nullptr || tonight() != nullptr)
        return lobby() != nullptr ? nightMode : tonightMode;
    return board() != nullptr ? board()->shown().mode() : start()->selectedMode();
}

bool Pages::repeats(Action action) const {
    // Holding the key that waits a turn or paints is meant; one that drops a fence or pauses is
    // not.
    if (action == Action::Use)
        return (editor() != nullptr || (game() != nullptr && !documents_.play.goesByItself())) &&
               !board()->isRacing();
    return actionTable()[static_cast<std::size_t>(action)].repeats;
}

void Pages::refreshPrompts() const {
    if (board() != nullptr)
        board()->refresh();
    if (auto* page = qobject_cast<StartPage*>(pages_.value(Screen::Home)))
        page->nameKeys(parts_.preferences.keymap);
}

void Pages::interrupt() const {
    if (board() != nullptr)
        board()->interrupt();
}

} // namespace gridchase
