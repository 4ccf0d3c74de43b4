#include "ui/pages/editor_panel.h"

#include "core/base/text.h"
#include "core/modes/modes.h"
#include "ui/art/terrain.h"

#include <QButtonGroup>
#include <QPainter>
#include <QSpinBox>

namespace gridchase {
namespace {

constexpr int toolIconSide = 26;

QPixmap terrainIcon(const Theme& theme, std::initializer_list<Cell> cells) {
    constexpr int cell = 24;
    Grid grid({5, 5}, Tile::Floor);
    for (const Cell each : cells)
        grid.set(each + Cell{1, 1}, Tile::Wall);
    return QPixmap::fromImage(
        TerrainPainter(theme, cell).paint(grid, {cell, cell, 3 * cell, 3 * cell}));
}

// One cell, as if set in a wall that runs across.
QPixmap tileIcon(const Theme& theme, Tile tile) {
    constexpr int cell = 2 * toolIconSide;
    Grid grid({5, 3}, Tile::Floor);
    if (tile == Tile::Flap || tile == Tile::Gap)
        grid.fill({0, 1}, {5, 1}, Tile::Wall);
    grid.set({2, 1}, isMud(tile) ? mudOfCost(5) : tile);
    return QPixmap::fromImage(
        TerrainPainter(theme, cell).paint(grid, {2 * cell, cell, cell, cell}));
}

bool isForRoundup(DrawTool::Kind kind) {
    return kind && DrawTool::isForRoundup(*kind);
}

QPixmap struckOut(QPixmap icon, const Theme& theme) {
    const QRect box = icon.rect() - (QMargins() + icon.width() / 5);
    QPainter painter(&icon);
    painter.setPen(QPen(theme.danger, icon.width() / 9.0));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
    painter.end();
    return icon;
}

QPixmap toolIcon(DrawTool::Kind kind, const Theme& theme) {
    if (!kind)
        return terrainIcon(theme, {{0, 2}, {1, 1}, {2, 0}});
    if (const Piece* piece = std::get_if<Piece>(&*kind))
        return figurePixmap(iconOf(figureKindOf(*piece)), theme, toolIconSide);
    const Tile tile = std::get<Tile>(*kind);
    if (isForRoundup(kind))
        return tileIcon(theme, tile);
    return tile == Tile::Floor ? struckOut(terrainIcon(theme, {{1, 1}}), theme)
                               : terrainIcon(theme, {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}});
}

QString toolTitle(DrawTool::Kind kind) {
    if (!kind)
        return Text::tr("Line");
    const Piece* piece = std::get_if<Piece>(&*kind);
    return Text::tr(piece != nullptr ? kindOf(*piece).title : kindOf(std::get<Tile>(*kind)).tool);
}

} // namespace

EditorPanel::EditorPanel(DrawTool& tool, WaveTool& waveTool, MapChecker& checker,
                         const Theme& theme, Actions& actions)
    : SidePanel(Text::tr("Editor")), tool_(tool), checker_(checker), theme_(theme),
      tools_(new QButtonGroup(this)), strategies_(new QWidget), mudCost_(new QSpinBox),
      lesson_(new LineLesson(tool, actions[Action::Confirm])),
      waves_(new WavePanel(waveTool, theme)), verdict_(plainLabel()),
      cancel_(wide(new QToolButton)) {
    addTools();
    addStrategies();
    addMudCost();
    column().addWidget(lesson_);
    column().addWidget(waves_);
    waves_->hide();
    connect(waves_, &WavePanel::selectionChanged, this, &EditorPanel::toolChanged);
    connect(lesson_, &LineLesson::toolChanged, this, &EditorPanel::toolChanged);
    connect(lesson_, &LineLesson::edited, this, &EditorPanel::edited);
    addMapButtons(actions);
    column().addStretch();
}

void EditorPanel::addTools() {
    constexpr int namedColumns = 3;
    constexpr int smallColumns = 5;
    auto* named = new QGridLayout;
    auto* small = new QGridLayout;
    for (int index = 0; index < std::ssize(DrawTool::kinds()); ++index) {
        const DrawTool::Kind& kind = DrawTool::kinds()[index];
        const bool isSmall = isForRoundup(kind);
        QToolButton* button = wide(new QToolButton);
        button->setText(toolTitle(kind));
        button->setToolTip(toolTitle(kind));
        button->setIcon(toolIcon(kind, theme_));
        button->setIconSize(QSize(1, 1) * (isSmall ? toolIconSide * 5 / 6 : toolIconSide));
        button->setToolButtonStyle(isSmall ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        tools_->addButton(button, index);
        QGridLayout* grid = isSmall ? small : named;
        const int columns = isSmall ? smallColumns : namedColumns;
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    for (QGridLayout* grid : {named, small}) {
        grid->setSpacing(grid == named ? 3 : 1);
        column().addLayout(grid);
    }
    connect(tools_, &QButtonGroup::idClicked, this, [this](int kind) {
        tool_.setKind(kind);
        showWaves(false);
        emit toolChanged();
    });
}

void EditorPanel::addStrategies() {
    constexpr int columns = 2;
    column().addWidget(strategies_);
    auto* grid = new QGridLayout(strategies_);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(headingLabel(Text::tr("Strategy")), 0, 0, 1, columns);
    const auto add = [&](const Strategy* strategy, const QString& text) {
        QToolButton* button = wide(new QToolButton);
        button->setText(text);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(strategy == tool_.strategy());
        connect(button, &QToolButton::clicked, this,
                [this, strategy] { tool_.setStrategy(strategy); });
        return button;
    };
    grid->addWidget(add(nullptr, Text::tr("No choice")), 1, 0, 1, columns);
    for (const Strategy* strategy : strategies()) {
        QToolButton* button = add(strategy, strategy->name);
        button->setIcon(figurePixmap(chaserFigure(strategy), theme_, toolIconSide));
        button->setIconSize({toolIconSide, toolIconSide});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip(Text::tr(strategy->summary));
        grid->addWidget(button, 2 + rowOf(strategy) / columns, rowOf(strategy) % columns);
    }
    grid->addWidget(
        colouredLabel(Text::tr("Paint over a chaser to change its strategy."), theme_.muted),
        grid->rowCount(), 0, 1, columns);
}

void EditorPanel::addMudCost() {
    mudCost_->setObjectName("mudCost");
    mudCost_->setAccessibleName(Text::tr("Cost"));
    mudCost_->setPrefix(Text::tr("Cost") + u' ');
    mudCost_->setFocusPolicy(Qt::TabFocus);
    mudCost_->setRange(costOf(Tile::LightestMud), costOf(Tile::DeepestMud));
    mudCost_->setValue(costOf(tool_.mud()));
    connect(mudCost_, &QSpinBox::valueChanged, this,
            [this](int cost) { tool_.setMud(mudOfCost(cost)); });
    column().addWidget(mudCost_);
}

void EditorPanel::addMapButtons(Actions& actions) {
    constexpr int columns = 3;
    column().addSpacing(6);
    column().addWidget(headingLabel(Text::tr("Play this map in")));
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (const Mode* mode : modes()) {
        if (!mode->isGame() || mode->isDaily)
            continue;
        QToolButton* button = wide(new QToolButton);
        button->setText(Text::tr(mode->title));
        connect(button, &QToolButton::clicked, this, [this, mode] { emit playRequested(mode); });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    column().addLayout(grid);
    verdict_->setObjectName("verdict");
    column().addWidget(verdict_);
    cancel_->setText(Text::tr("Cancel the search"));
    connect(cancel_, &QToolButton::clicked, &checker_, &MapChecker::cancel);
    column().addWidget(cancel_);

    auto* buttons = new QGridLayout;
    buttons->setSpacing(3);
    buttons->addWidget(wide(actionButton(actions[Action::SaveMap], Text::tr("Save"))), 0, 0);
    buttons->addWidget(wide(actionButton(actions[Action::MapProperties], Text::tr("Properties"))),
                       0, 1);
    buttons->addWidget(wide(actionButton(actions[Action::Resize], Text::tr("Resize"))), 1, 0);
    buttons->addWidget(wide(actionButton(actions[Action::Clear], Text::tr("Clear"))), 1, 1);
    buttons->addWidget(wide(actionButton(actions[Action::Waves])), 2, 0, 1, 2);
    column().insertLayout(2, buttons);
}

QString EditorPanel::verdict() const {
    const std::optional<MapCheck>& check = checker_.result();
    if (!check)
        return checker_.isSearching() ? Text::tr("Searching…")
                                      : Text::tr("Unknown: the search was cancelled");
    QStringList lines;
    if (!check->outOfReach.isEmpty())
        lines.append(
            Text::tr("Out of the cat's reach, ringed in red: %1").arg(check->outOfReach.size()));
    if (check->roundup)
        lines.append(check->roundup->isEmpty() ? Text::tr("It can be played in Roundup.")
                                               : *check->roundup);
    else if (!check->puzzle)
        lines.append(Text::tr("A puzzle needs a cat, a chaser, and an exit or fish as its goal."));
    else if (check->puzzle->verdict == Plan::Verdict::Solved)
        lines.append(
            Text::tr("The puzzle can be solved. Par: %1").arg(check->puzzle->moves.size()));
    else if (check->puzzle->verdict == Plan::Verdict::Winnable)
        lines.append(Text::tr("The puzzle can be solved in %1 moves, and perhaps in fewer.")
                         .arg(check->puzzle->moves.size()));
    else if (check->puzzle->verdict == Plan::Verdict::Unsolvable)
        lines.append(Text::tr("The puzzle cannot be solved."));
    else
        lines.append(Text::tr("Unknown: the search reached its cap"));
    return lines.join(u'\n');
}

void EditorPanel::refresh(const Sketch& sketch) {
    tools_->setExclusive(!showsWaves());
    tools_->button(tool_.kind())->setChecked(!showsWaves());
    if (showsWaves())
        waves_->refresh();
    strategies_->setVisible(!showsWaves() && tool_.paint() == Paint(Piece::Chaser));
    mudCost_->setVisible(!showsWaves() && tool_.paintsMud());
    lesson_->setVisible(!showsWaves() && tool_.drawsLines());
    lesson_->refresh(sketch);
    verdict_->setText(verdict());
    cancel_->setVisible(checker_.isSearching());
}

} // namespace gridchase
