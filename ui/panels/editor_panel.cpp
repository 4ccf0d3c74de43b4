#include "ui/panels/editor_panel.h"

#include "core/text.h"
#include "ui/art/terrain.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QPainter>
#include <QSlider>

namespace gridchase {
namespace {

constexpr int toolIconSide = 26;

QPixmap terrainIcon(const Theme& theme, std::initializer_list<Cell> walls) {
    constexpr int cell = 24;
    Grid grid({5, 5}, Tile::Floor);
    for (const Cell wall : walls)
        grid.set(wall + Cell{1, 1}, Tile::Wall);
    return QPixmap::fromImage(
        TerrainPainter(theme, cell).paint(grid, {cell, cell, 3 * cell, 3 * cell}));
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

QPixmap toolIcon(std::optional<Paint> paint, const Theme& theme) {
    const auto figure = [&](Figure::Kind kind) {
        return figurePixmap({kind}, theme, toolIconSide);
    };
    if (!paint)
        return terrainIcon(theme, {{0, 2}, {1, 1}, {2, 0}});
    switch (*paint) {
    case Paint::Wall: return terrainIcon(theme, {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}});
    case Paint::Floor: return struckOut(terrainIcon(theme, {{1, 1}}), theme);
    case Paint::Cat: return figure(Figure::Kind::Cat);
    case Paint::Rat: return figure(Figure::Kind::Rat);
    case Paint::WaryRat: return figure(Figure::Kind::WaryRat);
    case Paint::Chaser: return figure(Figure::Kind::Chaser);
    case Paint::Fish: return figure(Figure::Kind::Fish);
    case Paint::Exit: break;
    }
    return figure(Figure::Kind::Exit);
}

QString workedFormula(const Sketch& sketch, int k) {
    const auto [a, b] = sketch.points;
    if (a == b)
        return Text::tr("The points are in one cell, so the line is empty.");
    const QString d = describeLength(distance(a, b));
    const Point exact = exactApproach(a, b, k);
    const auto coordinate = [&](const char* name, int from, int to, double result) {
        return QStringLiteral("%1 = %2 + %3·(%4 − %2) / %5 = %6")
            .arg(QLatin1String(name))
            .arg(from)
            .arg(k)
            .arg(to)
            .arg(d, describeLength(result));
    };
    return QStringList{QStringLiteral("P1 + round(k·(P2 − P1) / d)"),
                       QStringLiteral("k = %1,  d = %2").arg(k).arg(d),
                       coordinate("x", a.x, b.x, exact.x), coordinate("y", a.y, b.y, exact.y),
                       Text::tr("Rounded, that is the cell %1.").arg(describe(approach(a, b, k)))}
        .join(u'\n');
}

QToolButton* wide(QToolButton* button) {
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return button;
}

} // namespace

EditorPanel::EditorPanel(Context& context, Actions& actions)
    : SidePanel(Text::tr("Editor")), context_(context), tools_(new QButtonGroup(this)),
      lesson_(new QWidget), includesFirst_(new QCheckBox(Text::tr("Point 1 becomes wall too"))),
      k_(new QSlider(Qt::Horizontal)), formula_(plainLabel()), verdict_(plainLabel()),
      cancel_(wide(new QToolButton)) {
    addTools();
    addLineLesson(actions);
    addMapButtons(actions);
    column().addStretch();
}

void EditorPanel::addTools() {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int index = 0; index < std::ssize(DrawTool::kinds); ++index) {
        const DrawTool::Kind& kind = DrawTool::kinds[index];
        QToolButton* button = wide(new QToolButton);
        button->setText(Text::tr(kind.title));
        button->setIcon(toolIcon(kind.paint, *context_.theme));
        button->setIconSize({toolIconSide, toolIconSide});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        tools_->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
    }
    column().addLayout(grid);
    connect(tools_, &QButtonGroup::idClicked, this, [this](int kind) {
        context_.drawTool.setKind(kind);
        emit toolChanged();
    });
}

void EditorPanel::addLineLesson(Actions& actions) {
    column().addWidget(lesson_);
    auto* rows = new QVBoxLayout(lesson_);
    rows->setContentsMargins({});
    auto* draw = wide(new QToolButton);
    draw->setText(Text::tr("Turn the line into wall"));
    connect(draw, &QToolButton::clicked, actions[Action::Confirm], &QAction::trigger);
    auto* slider = new QHBoxLayout;
    slider->addWidget(headingLabel("k"));
    slider->addWidget(k_, 1);
    rows->addWidget(draw);
    rows->addWidget(includesFirst_);
    rows->addLayout(slider);
    rows->addWidget(formula_);

    formula_->setObjectName("formula");
    includesFirst_->setFocusPolicy(Qt::TabFocus);
    connect(includesFirst_, &QCheckBox::clicked, this,
            [this](bool isOn) { context_.play.apply(command::IncludeFirstPoint{isOn}); });
    k_->setObjectName("k");
    k_->setFocusPolicy(Qt::TabFocus);
    k_->setPageStep(1);
    k_->setAccessibleName(Text::tr("k, the distance along the line"));
    connect(k_, &QSlider::valueChanged, this, [this](int k) {
        context_.drawTool.setK(k);
        emit toolChanged();
    });
}

void EditorPanel::addMapButtons(Actions& actions) {
    constexpr int columns = 3;
    column().addSpacing(6);
    column().addWidget(headingLabel(Text::tr("Play this map in")));
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (const Mode* mode : modes()) {
        if (mode->isEditor)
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
    connect(cancel_, &QToolButton::clicked, &context_.analysis, &Analysis::cancel);
    column().addWidget(cancel_);

    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(wide(actionButton(actions[Action::SaveMap], Text::tr("Save"))));
    row->addWidget(wide(actionButton(actions[Action::Resize], Text::tr("Resize"))));
    row->addWidget(wide(actionButton(actions[Action::Clear], Text::tr("Clear"))));
    column().insertLayout(1, row);
}

QString EditorPanel::verdict() const {
    const std::optional<MapCheck>& check = context_.analysis.mapCheck();
    if (!check)
        return context_.analysis.isSearching() ? Text::tr("Searching…")
                                               : Text::tr("Unknown: the search was cancelled");
    QStringList lines;
    if (!check->outOfReach.isEmpty())
        lines.append(
            Text::tr("Out of the cat's reach, ringed in red: %1").arg(check->outOfReach.size()));
    if (!check->puzzle)
        lines.append(Text::tr("A puzzle needs a cat, a chaser and an exit."));
    else if (check->puzzle->verdict == Plan::Verdict::Solved)
        lines.append(
            Text::tr("The puzzle can be solved. Par: %1").arg(check->puzzle->moves.size()));
    else if (check->puzzle->verdict == Plan::Verdict::Unsolvable)
        lines.append(Text::tr("The puzzle cannot be solved."));
    else
        lines.append(Text::tr("Unknown: the search reached its cap"));
    return lines.join(u'\n');
}

void EditorPanel::refresh(const Sketch& sketch) {
    const DrawTool& tool = context_.drawTool;
    tools_->button(tool.kind())->setChecked(true);
    lesson_->setVisible(tool.drawsLines());
    includesFirst_->setChecked(sketch.includesFirstPoint);
    const QSignalBlocker quiet(k_);
    k_->setRange(0, lastK(sketch));
    k_->setValue(tool.k());
    formula_->setText(workedFormula(sketch, k_->value()));
    verdict_->setText(verdict());
    cancel_->setVisible(context_.analysis.isSearching());
}

} // namespace gridchase
