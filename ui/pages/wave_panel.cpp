#include "ui/pages/wave_panel.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace gridchase {
namespace {

constexpr RatGroup newGroup{6};
constexpr int ratIconSide = 22;

QToolButton* smallButton(const QString& text, const QString& meaning) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

WavePanel::WavePanel(WaveTool& tool, const Theme& theme) : tool_(tool), theme_(theme) {
    (new QVBoxLayout(this))->setContentsMargins(0, 6, 0, 0);
}

void WavePanel::edit(WaveTool::Selection select, const std::function<void(QList<Wave>&)>& change) {
    QList<Wave> waves = tool_.waves();
    change(waves);
    waves.removeAll(Wave());
    tool_.select(select);
    tool_.setWaves(waves);
}

QLayout* WavePanel::makeHeading(int wave) {
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(Text::tr("Wave %1").arg(wave + 1)), 1);
    if (wave > 0) {
        QToolButton* earlier = smallButton(QStringLiteral("↑"), Text::tr("Send this wave earlier"));
        connect(earlier, &QToolButton::clicked, this, [=, this] {
            edit({wave - 1}, [=](QList<Wave>& waves) { waves.swapItemsAt(wave, wave - 1); });
        });
        heading->addWidget(earlier);
    }
    QToolButton* add = adders_.emplace_back(
        smallButton(QStringLiteral("+"), Text::tr("Add a group of rats to this wave")));
    connect(add, &QToolButton::clicked, this, [=, this] {
        edit({wave, limits::ratGroups}, [=](QList<Wave>& waves) { waves[wave].append(newGroup); });
    });
    heading->addWidget(add);
    return heading;
}

WavePanel::Row WavePanel::makeRow(WaveTool::Selection place) {
    const Row row{place, new QWidget, new QComboBox,
                  numberField("count", Text::tr("Rats"), 1, limits::rats, 1), new QComboBox};
    row.frame->setObjectName(QStringLiteral("group%1.%2").arg(place.wave + 1).arg(place.group + 1));
    QPalette selected = palette();
    selected.setColor(QPalette::Window, mixed(theme_.window, theme_.accent, 0.35));
    row.frame->setPalette(selected);

    row.kind->setObjectName("kind");
    row.kind->setAccessibleName(Text::tr("Kind of rat"));
    row.kind->setIconSize({ratIconSide, ratIconSide});
    for (const PieceKind& kind : pieceKinds)
        if (kind.role == Role::Rat)
            row.kind->addItem(figurePixmap(iconOf(figureKindOf(kind.piece)), theme_, ratIconSide),
                              Text::tr(kind.title), static_cast<int>(kind.piece));
    row.count->setKeyboardTracking(false);
    row.count->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000000")));
    row.hole->setObjectName("hole");
    row.hole->setAccessibleName(Text::tr("Rat hole"));
    row.hole->addItem(Text::tr("Any"));
    for (int hole = 1; hole <= holes_; ++hole)
        row.hole->addItem(Text::tr("Hole %1").arg(hole));
    QToolButton* remove = smallButton(QStringLiteral("×"), Text::tr("Remove this group"));

    const auto set = [this, place](auto field, auto value) {
        edit(place, [&](QList<Wave>& waves) { waves[place.wave][place.group].*field = value; });
    };
    connect(row.kind, &QComboBox::activated, this,
            [=] { set(&RatGroup::kind, static_cast<Piece>(row.kind->currentData().toInt())); });
    connect(row.count, &QSpinBox::valueChanged, this,
            [=](int count) { set(&RatGroup::count, count); });
    connect(row.hole, &QComboBox::activated, this, [=](int hole) { set(&RatGroup::hole, hole); });
    connect(remove, &QToolButton::clicked, this, [this, place] {
        edit(place, [&](QList<Wave>& waves) { waves[place.wave].removeAt(place.group); });
    });

    auto* line = new QHBoxLayout(row.frame);
    line->setContentsMargins(QMargins() + 3);
    line->setSpacing(2);
    for (QWidget* field : std::initializer_list<QWidget*>{row.kind, row.count, row.hole, remove}) {
        line->addWidget(field, field == row.kind ? 3 : 0);
        field->installEventFilter(this);
        if (field != remove)
            field->setFocusPolicy(Qt::StrongFocus); // so that the wheel scrolls past it
    }
    row.kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.frame->installEventFilter(this);
    return row;
}

void WavePanel::rebuild() {
    rows_.clear();
    adders_.clear();
    // Not at once, since one of its buttons may be in the middle of a click.
    if (QWidget* old = std::exchange(content_, new QWidget)) {
        for (QWidget* field : old->findChildren<QWidget*>())
            field->disconnect(this);
        old->hide();
        old->deleteLater();
    }
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (int wave = 0; wave < groupsInWaves_.size(); ++wave) {
        column->addLayout(makeHeading(wave));
        for (int group = 0; group < groupsInWaves_[wave]; ++group)
            column->addWidget(rows_.emplace_back(makeRow({wave, group})).frame);
    }
    if (rows_.isEmpty())
        column->addWidget(colouredLabel(
            Text::tr("Without waves of its own, the level gets the usual ones."), theme_.muted));
    QToolButton* add =
        adders_.emplace_back(wide(smallButton(Text::tr("Add a wave"), Text::tr("Add a wave"))));
    connect(add, &QToolButton::clicked, this, [this] {
        edit({limits::ratGroups}, [](QList<Wave>& waves) { waves.append(Wave{newGroup}); });
    });
    column->addWidget(add);
    layout()->addWidget(content_);
}

void WavePanel::refresh() {
    QList<qsizetype> shape;
    int ratsLeft = limits::rats;
    for (const Wave& wave : tool_.waves()) {
        shape.append(wave.size());
        for (const RatGroup& group : wave)
            ratsLeft -= group.count;
    }
    if (shape != groupsInWaves_ || tool_.holeCount() != holes_) {
        groupsInWaves_ = shape;
        holes_ = tool_.holeCount();
        rebuild();
    }
    for (const Row& row : std::as_const(rows_)) {
        const RatGroup& group = tool_.waves()[row.place.wave][row.place.group];
        row.frame->setAutoFillBackground(row.place == tool_.selection());
        row.frame->update();
        row.kind->setCurrentIndex(row.kind->findData(static_cast<int>(group.kind)));
        row.hole->setCurrentIndex(group.hole > 0 && holes_ > 0 ? (group.hole - 1) % holes_ + 1 : 0);
        // Only where it differs, which leaves a number that is being typed alone.
        const QSignalBlocker blocker(row.count);
        if (row.count->maximum() != group.count + ratsLeft)
            row.count->setMaximum(group.count + ratsLeft);
        if (row.count->value() != group.count)
            row.count->setValue(group.count);
    }
    for (QToolButton* add : std::as_const(adders_))
        add->setEnabled(rows_.size() < limits::ratGroups && ratsLeft >= newGroup.count);
}

bool WavePanel::eventFilter(QObject* watched, QEvent* event) {
    auto* field = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::Wheel && !field->hasFocus()) {
        event->ignore();
        return true;
    }
    const bool isChosen =
        event->type() == QEvent::FocusIn || event->type() == QEvent::MouseButtonPress;
    for (const Row& row : isChosen ? rows_ : QList<Row>())
        if (row.frame->isAncestorOf(field) && row.place != tool_.selection()) {
            tool_.select(row.place);
            emit selectionChanged();
        }
    return false;
}

} // namespace gridchase
