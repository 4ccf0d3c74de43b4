#include "ui/pages/search_panel.h"

#include "core/base/text.h"
#include "ui/messages/legends.h"
#include "ui/settings/action.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>

namespace gridchase {

SearchPanel::SearchPanel(SearchDocument& document, SearchTool& tool, const Theme& theme)
    : SidePanel(titleOf(Action::Search)), document_(document), problem_(new QSpinBox),
      student_(headingLabel(Text::tr("Your program"))),
      compare_(new QCheckBox(Text::tr("Compare with another"))),
      table_(new TableView(theme.muted)) {
    addProblemChooser();
    column().addWidget(student_);
    addChooser(0);
    compare_->setFocusPolicy(Qt::TabFocus);
    connect(compare_, &QCheckBox::clicked, &document, &SearchDocument::setComparing);
    column().addWidget(compare_);
    addChooser(1);
    table_->setObjectName("searchTable");
    column().addWidget(table_);
    addBrushChooser(tool);
    addLegend(theme);
    column().addStretch();
}

void SearchPanel::addProblemChooser() {
    problem_->setObjectName("problem");
    problem_->setAccessibleName(Text::tr("Problem"));
    problem_->setPrefix(Text::tr("Problem") + u' ');
    problem_->setKeyboardTracking(false);
    connect(problem_, &QSpinBox::valueChanged, this,
            [this](int number) { document_.chooseRow(number - 1); });
    column().addWidget(problem_);
}

void SearchPanel::addChooser(int index) {
    constexpr double mostWeight = 10;
    auto* box = new QWidget;
    const Chooser& chooser =
        choosers_.emplace_back(Chooser{box, new QFormLayout(box), new QComboBox, new QComboBox,
                                       new QComboBox, new QDoubleSpinBox});
    for (const Algorithm* algorithm : algorithms())
        chooser.algorithm->addItem(Text::tr(algorithm->title));
    chooser.neighbours->addItems({"4", "8"});
    for (const Heuristic& heuristic : heuristics())
        chooser.heuristic->addItem(Text::tr(heuristic.title));
    chooser.weight->setRange(0, mostWeight);
    chooser.weight->setSingleStep(0.1);
    chooser.weight->setKeyboardTracking(false);
    chooser.algorithm->setAccessibleName(Text::tr("Search"));
    chooser.form->setContentsMargins({});
    chooser.form->addRow(chooser.algorithm);
    chooser.form->addRow(Text::tr("Neighbours"), chooser.neighbours);
    chooser.form->addRow(Text::tr("Heuristic"), chooser.heuristic);
    chooser.form->addRow(Text::tr("Weight"), chooser.weight);
    for (QComboBox* list : {chooser.algorithm, chooser.neighbours, chooser.heuristic}) {
        list->setFocusPolicy(Qt::TabFocus);
        connect(list, &QComboBox::activated, this, [this, index] { choose(index); });
    }
    connect(chooser.weight, &QDoubleSpinBox::valueChanged, this, [this, index] { choose(index); });
    column().addWidget(box);
}

void SearchPanel::addBrushChooser(SearchTool& tool) {
    auto* brush = new QComboBox;
    brush->setObjectName("brush");
    brush->setFocusPolicy(Qt::TabFocus);
    brush->addItem(Text::tr("Wall"));
    for (int cost = costOf(Tile::LightestMud); cost <= costOf(Tile::DeepestMud); ++cost)
        brush->addItem(Text::tr("Mud that costs %1").arg(cost));
    connect(brush, &QComboBox::activated, this, [&tool](int index) {
        tool.setBrush(index == 0 ? Tile::Wall : mudOfCost(costOf(Tile::LightestMud) + index - 1));
    });
    auto* form = new QFormLayout;
    form->addRow(Text::tr("Brush"), brush);
    column().addLayout(form);
}

void SearchPanel::addLegend(const Theme& theme) {
    constexpr int side = 16;
    for (const LegendKey& key : searchLegend()) {
        auto* row = new QHBoxLayout;
        if (key.colour.isValid()) {
            QPixmap swatch(side, side);
            swatch.fill(theme.floor);
            QPainter(&swatch).fillRect(swatch.rect(), key.colour);
            auto* label = new QLabel;
            label->setPixmap(swatch);
            row->addWidget(label);
        }
        row->addWidget(colouredLabel(key.text, theme.muted), 1);
        column().addLayout(row);
    }
    column().addWidget(
        colouredLabel(Text::tr("Drag the hound or the cat, or draw and erase walls. Point at a "
                               "closed cell to read why it came when it did."),
                      theme.muted));
}

void SearchPanel::choose(int index) {
    const Chooser& chooser = choosers_[index];
    const Method before = document_.method(index);
    Method method{algorithms()[chooser.algorithm->currentIndex()],
                  static_cast<Neighbours>(chooser.neighbours->currentIndex()),
                  &heuristics()[chooser.heuristic->currentIndex()],
                  qRound(chooser.weight->value() * Method::plainWeight)};
    if (method.algorithm->needsDiagonals)
        method.neighbours = Neighbours::Eight;
    if (method.neighbours != before.neighbours &&
        method.heuristic == &usualHeuristic(before.neighbours))
        method.heuristic = &usualHeuristic(method.neighbours);
    document_.setMethod(index, method);
}

void SearchPanel::present(const Chooser& chooser, const Method& method) {
    const QSignalBlocker quiet(chooser.weight);
    chooser.algorithm->setCurrentIndex(
        static_cast<int>(std::ranges::find(algorithms(), method.algorithm) - algorithms().begin()));
    chooser.neighbours->setCurrentIndex(static_cast<int>(method.neighbours));
    chooser.neighbours->setEnabled(!method.algorithm->needsDiagonals);
    chooser.heuristic->setCurrentIndex(static_cast<int>(method.heuristic - heuristics().data()));
    chooser.weight->setValue(method.weight());
    chooser.form->setRowVisible(chooser.heuristic, method.algorithm->estimates);
    chooser.form->setRowVisible(chooser.weight, method.algorithm->addsEstimate);
}

// Not on each frame, which would undo what is being typed or picked.
void SearchPanel::refreshChoices() {
    for (int index = 0; index < choosers_.size(); ++index) {
        present(choosers_[index], document_.method(index));
        choosers_[index].box->setVisible(index < document_.searchCount() &&
                                         !document_.method(index).student);
    }
    student_->setVisible(document_.method(0).student != nullptr);
    compare_->setChecked(document_.searchCount() > 1);
    const SearchDocument::Sheet& sheet = document_.sheet();
    const QSignalBlocker quiet(problem_);
    problem_->setVisible(sheet.scenario != nullptr);
    problem_->setRange(1, sheet.scenario ? static_cast<int>(sheet.scenario->rows.size()) : 1);
    problem_->setSuffix(QStringLiteral(" / %1").arg(problem_->maximum()));
    problem_->setValue(sheet.row + 1);
}

void SearchPanel::refreshResults() {
    table_->present(tableOf(document_));
}

} // namespace gridchase
