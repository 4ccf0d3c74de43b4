#include "ui/window/pages.h"

namespace gridchase {

Pages::Pages(const PageParts& parts, Subjects subjects)
    : parts_(parts), subjects_(std::move(subjects)) {}

StartPage& Pages::showStart() {
    if (start_ == nullptr) {
        start_ = new StartPage(parts_.preferences.keymap, parts_.theme, parts_.actions);
        emit startPageMade(start_);
    }
    turnTo(start_);
    return *start_;
}

LevelsPage& Pages::showLevels(Shelf shelf) {
    LevelsPage*& page = shelf.isBook ? bookLevels_ : roundupLevels_;
    if (page == nullptr) {
        page = new LevelsPage(shelf, parts_.preferences.keymap, parts_.theme, parts_.actions);
        emit levelsPageMade(page);
    }
    turnTo(page);
    return *page;
}

void Pages::showGame() {
    if (game_ == nullptr)
        game_ = new GamePage(parts_, subjects_.play, subjects_.scores, subjects_.progress,
                             subjects_.isTryingDrawing);
    turnTo(game_);
}

void Pages::showEditor() {
    if (editor_ == nullptr) {
        editor_ = new EditorPage(parts_, subjects_.document);
        connect(editor_, &EditorPage::playRequested, this, &Pages::playRequested);
    }
    turnTo(editor_);
}

void Pages::showReplay() {
    if (replay_ == nullptr)
        replay_ = new ReplayPage(parts_, subjects_.viewer);
    replay_->forgetBoard();
    turnTo(replay_);
}

void Pages::showSearch() {
    if (search() == nullptr)
        beforeSearch_ = board();
    if (search_ == nullptr)
        search_ = new SearchPage(parts_, subjects_.searches);
    turnTo(search_);
}

bool Pages::leaveSearch() {
    if (search() == nullptr || beforeSearch_ == nullptr)
        return false;
    turnTo(beforeSearch_);
    return true;
}

QList<Pages::Show> Pages::wayToBoard() const {
    const std::array<std::pair<const BoardPage*, Show>, 4> boards{{{game_, &Pages::showGame},
                                                                   {editor_, &Pages::showEditor},
                                                                   {replay_, &Pages::showReplay},
                                                                   {search_, &Pages::showSearch}}};
    QList<Show> way;
    for (const auto& [page, show] : boards)
        if (page != nullptr && (page == board() || (search() != nullptr && page == beforeSearch_)))
            way.append(show);
    return way;
}

void Pages::turnTo(QWidget* page) {
    if (page != currentWidget()) {
        interrupt();
        subjects_.play.endReview();
        // A page out of view must not keep the window wide.
        if (QWidget* left = currentWidget())
            left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    if (indexOf(page) < 0)
        addWidget(page);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    page->show();
    if (BoardPage* shown = board()) {
        shown->fitView();
        shown->refresh();
        shown->setFocus();
    }
    parts_.actions.refresh();
    emit pageShown();
}

const Mode& Pages::currentMode() const {
    if (levels() != nullptr)
        return *levels()->shelf().mode;
    return board() != nullptr ? board()->shown().mode() : start_->selectedMode();
}

bool Pages::repeats(Action action) const {
    // Holding the key that waits a turn or paints is meant; one that drops a fence or pauses is
    // not.
    if (action == Action::Use)
        return (editor() != nullptr || (game() != nullptr && !subjects_.play.goesByItself())) &&
               !board()->isRacing();
    return actionTable()[static_cast<std::size_t>(action)].repeats;
}

void Pages::interrupt() const {
    if (board() != nullptr)
        board()->interrupt();
}

} // namespace gridchase
