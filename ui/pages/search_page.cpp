#include "ui/pages/search_page.h"

#include "core/base/text.h"
#include "ui/messages/legends.h"
#include "ui/messages/prompt.h"
#include "ui/pages/search_panel.h"

namespace gridchase {
namespace {

State boardToSearch(const Problem& problem) {
    State board = boardOf(Drawing{.options = {.mode = &editorMode()}, .map = mapOf(problem)});
    board.cat.facing = Direction::Down;
    return board;
}

} // namespace

SearchPage::SearchPage(const PageParts& parts, SearchDocument& document)
    : BoardPage(parts, {boardToSearch(document.problem())}, Subject::Search), document_(document),
      board_(boardToSearch(document.problem())), focus_(document.problem().start),
      tool_(document,
            [this] {
                constexpr double reachPixels = 8;
                const Scenery& scenery = view().board().scenery();
                return static_cast<int>(scenery.scaled(reachPixels) / scenery.camera.cellSize());
            }),
      second_(new BoardView({board_}, {&parts.theme, parts.preferences.reducedMotion})),
      panel_(new SearchPanel(document, tool_, parts.theme)) {
    // Before the page's own connections, which refresh it.
    connect(second_, &BoardView::pointerMoved, this,
            [this] { view().board().camera().lookAs(second_->board().camera()); });
    second_->setFocusProxy(&view());
    for (BoardView* each : {&view(), second_})
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // so that they are equal
    addView(second_);
    setSidePanel(panel_);
    defineProblems();
    connect(&document, &SearchDocument::changed, this, &SearchPage::follow);
    connect(&document, &SearchDocument::opened, this, &SearchPage::forgetBoard);
    follow();
}

void SearchPage::defineProblems() {
    SearchDocument& document = document_;
    for (const int way : {-1, 1}) {
        define(
            way < 0 ? Action::Undo : Action::Redo,
            [this, way] {
                tool_.cancel();
                document_.go(way);
            },
            [&document, way] { return document.canGo(way); });
        define(
            way < 0 ? Action::PreviousLevel : Action::NextLevel,
            [&document, way] { document.chooseRow(document.sheet().row + way); },
            [&document] { return document.sheet().scenario != nullptr; });
    }
}

void SearchPage::follow() {
    board_ = boardToSearch(document_.problem());
    if (std::exchange(row_, document_.sheet().row) != document_.sheet().row ||
        !board_.grid.contains(focus_))
        focus_ = document_.problem().start;
    if (second_->isHidden() == (document_.searchCount() > 1))
        fitView(); // its room changes
    second_->setVisible(document_.searchCount() > 1);
    if (second_->isHidden())
        second_->present({board_}); // or it would keep its trace
    panel_->refreshChoices();
    refresh();
}

void SearchPage::steer(Direction direction, bool /*isAutoRepeat*/) {
    parts().actions.trigger(direction == Direction::Up ? Action::PreviousLevel : Action::NextLevel);
}

bool SearchPage::aim(Direction direction) {
    focus_ = tool_.nudge(direction);
    refresh();
    return true;
}

Stage SearchPage::stageOfSearch(int index) const {
    return {.state = board_, .search = document_.moment(index), .focus = focus_};
}

// A running search has the caption to itself.
std::optional<Cell> SearchPage::pointedCell() const {
    if (document_.playhead().isRunning())
        return std::nullopt;
    const std::optional<Cell> cell = view().pointedCell();
    return cell ? cell : second_->pointedCell();
}

QString SearchPage::captionOfSearch(int index) const {
    return Text::tr("%1: %2").arg(document_.method(index).title(),
                                  captionOf(document_.moment(index), pointedCell()));
}

Stage SearchPage::bareStage() const {
    const QString caption = captionOfSearch(0);
    const bool hasRoomForKeys =
        document_.playhead().moment() == 0 || (document_.isOver() && !pointedCell());
    Stage stage = stageOfSearch(0);
    stage.caption = {hasRoomForKeys ? caption + u'\n' + timeKeys(keys(), false) : caption};
    return stage;
}

void SearchPage::refreshParts(const Stage& /*stage*/) {
    const Size size = board_.grid.size();
    showStatus({{Text::tr("Map"), QStringLiteral("%1×%2").arg(size.width).arg(size.height)},
                {Text::tr("Step"), QString::number(document_.playhead().moment())}});
    panel_->refreshResults();
    if (second_->isHidden())
        return;
    Stage other = stageOfSearch(1);
    other.highlights.pointer = pointedCell();
    other.caption = {captionOfSearch(1)};
    second_->board().camera().lookAs(view().board().camera());
    second_->present(other);
}

Picture SearchPage::picture() {
    Picture picture{{}, searchLegend(), tableOf(document_)};
    const SearchDocument::Sheet& sheet = document_.sheet();
    const QString problem = QStringLiteral(" · %1 %2").arg(Text::tr("Problem")).arg(sheet.row + 1);
    picture.legend.append({{}, sheet.name + (document_.publishedLength() ? problem : QString())});
    for (int index = 0; index < document_.searchCount(); ++index)
        picture.boards.emplace_back(stageOfSearch(index)).caption = {
            describe(document_.method(index)) + u'\n' +
            captionOf(document_.moment(index), std::nullopt)};
    return picture;
}

} // namespace gridchase
