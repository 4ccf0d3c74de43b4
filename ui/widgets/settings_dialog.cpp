#include "ui/widgets/settings_dialog.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/game/session.h"
#include "core/rules/level.h"
#include "core/strategies/strategy.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gridchase {
namespace {

QCheckBox* optionBox(const char* objectName, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    return box;
}

void enableWith(QCheckBox* box, QWidget* field) {
    field->setEnabled(box->isChecked());
    QObject::connect(box, &QCheckBox::toggled, field, &QWidget::setEnabled);
}

} // namespace

SettingsDialog::SettingsDialog(const State& board, bool keepsSeed, const Theme& theme,
                               QWidget* parent)
    : Dialog(Text::tr("Settings for %1").arg(Text::tr(board.mode().title)),
             QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent),
      board_(board), level_(numberField("level", Text::tr("Level"), 1, board.mode().lastLevel, 1)),
      rats_(numberField("rats", Text::tr("Rats"), 1, limits::rats, 1)),
      choosesChasers_(optionBox("choosesChasers", Text::tr("Choose the chasers"))),
      planks_(numberField("planks", Text::tr("Planks"), 0, limits::planks, 0)),
      wantsFish_(optionBox("wantsFish", Text::tr("Every fish must be eaten"))),
      choosesSize_(optionBox("choosesSize", Text::tr("Board size"))),
      size_(new SizeField(board.options.size.value_or(board.grid.size()))),
      seed_(new QLineEdit(QString::number(board.options.seed))),
      keepsSeed_(optionBox("keepsSeed", Text::tr("Start every game with this seed"))),
      problem_(colouredLabel({}, theme.danger)) {
    const Mode& mode = board.mode();
    auto* form = new QFormLayout;
    content().addLayout(form);
    form->addRow(Text::tr("Level"), level_);
    if (mode.isNightWatch() && !mode.isDaily)
        form->addRow(QString(),
                     colouredLabel(Text::tr("A run that starts after the first board is unranked."),
                                   theme.muted));
    form->addRow(Text::tr("Rats"), rats_);
    if (mode.ratsNote != nullptr)
        form->addRow(
            QString(),
            colouredLabel(
                Text::tr(mode.ratsNote).arg(Options::defaultRats).arg(2 * Options::defaultRats),
                theme.muted));
    addChasers(*form, theme);
    form->addRow(Text::tr("Planks"), planks_);
    form->addRow(wantsFish_);
    form->addRow(choosesSize_, size_);
    form->addRow(Text::tr("Seed"), seed_);
    form->addRow(keepsSeed_);
    present(board.options, keepsSeed);
    form->setRowVisible(planks_, mode.isChasePuzzle());
    form->setRowVisible(wantsFish_, mode.isChasePuzzle());
    form->setRowVisible(level_, mode.isGame() && !mode.isDaily);
    form->setRowVisible(rats_, mode.hasRats);
    form->setRowVisible(choosesSize_, !options_.map);
    form->setRowVisible(keepsSeed_, !mode.isNightWatch() || !mode.isDaily);
    enableWith(choosesSize_, size_);
    seed_->setObjectName("seed");
    seed_->setAccessibleName(Text::tr("Seed"));

    if (options_.map) {
        rats_->setEnabled(!options_.mapPlaces(Role::Rat));
        content().addWidget(colouredLabel(
            Text::tr("Pieces that the map places stay as it has them."), theme.muted));
    }
    if (mode.isNightWatch())
        content().addWidget(colouredLabel(
            Text::tr("With other rats, chasers or size, a run earns no tier and no medal."),
            theme.muted));
    if (runIsUnderWay(board))
        content().addWidget(colouredLabel(
            Text::tr("A change starts the level anew and marks this run as assisted."),
            theme.muted));
    problem_->setObjectName("problem");
    content().addWidget(problem_);
    setMinimumWidth(380);

    QPushButton* defaults = buttons().addButton(Text::tr("Defaults"), QDialogButtonBox::ResetRole);
    defaults->setAutoDefault(false);
    connect(defaults, &QPushButton::clicked, this, [this] {
        isFromDefaults_ = true;
        present(defaultsFor(board_.options), false);
    });
}

void SettingsDialog::present(const Options& options, bool keepsSeed) {
    options_ = options;
    level_->setValue(options.level);
    rats_->setValue(options.rats);
    choosesChasers_->setChecked(!options.chasers.isEmpty());
    for (const Strategy* strategy : strategies())
        chaserCounts_[rowOf(strategy)]->setValue(
            static_cast<int>(options.chasers.isEmpty()
                                 ? std::ranges::count(board_.chasers, strategy, &Chaser::strategy)
                                 : options.chasers.count(strategy)));
    planks_->setValue(options.planks);
    wantsFish_->setChecked(options.goal == Goal::Fish);
    choosesSize_->setChecked(options.size.has_value());
    if (options.size)
        size_->setValue(*options.size);
    keepsSeed_->setChecked(keepsSeed);
}

void SettingsDialog::addChasers(QFormLayout& form, const Theme& theme) {
    const bool isShown = board_.mode().hasChasers || !board_.mode().isGame();
    form.addRow(choosesChasers_);
    form.setRowVisible(choosesChasers_, isShown);
    for (const Strategy* strategy : strategies()) {
        QSpinBox* field = numberField(strategy->name, strategy->name, 0, limits::chasers, 0);
        field->setToolTip(Text::tr(strategy->summary));
        auto* icon = new QLabel;
        icon->setPixmap(figurePixmap(chaserFigure(strategy), theme, 26));
        auto* label = new QWidget;
        auto* parts = new QHBoxLayout(label);
        parts->setContentsMargins(18, 0, 0, 0);
        parts->addWidget(icon);
        parts->addWidget(plainLabel(strategy->name), 1);
        form.addRow(label, field);
        form.setRowVisible(field, isShown);
        enableWith(choosesChasers_, field);
        chaserCounts_.append(field);
    }
}

StrategyList SettingsDialog::chosenChasers() const {
    if (!choosesChasers_->isChecked())
        return {};
    StrategyList kinds;
    for (const Strategy* strategy : strategies())
        kinds += StrategyList(chaserCounts_[rowOf(strategy)]->value(), strategy);
    if (kinds.isEmpty())
        return {&noStrategy};
    if (kinds.size() > limits::chasers)
        throw Error(Text::tr("Choose at most %1 chasers").arg(limits::chasers));
    // The order decides who starts where, so an unchanged pack keeps it.
    return std::ranges::is_permutation(kinds, options_.chasers) ? options_.chasers : kinds;
}

GameChoices SettingsDialog::choices() const {
    Options options = options_;
    options.level = level_->value();
    options.rats = rats_->value();
    options.chasers = chosenChasers();
    options.planks = planks_->value();
    options.goal = wantsFish_->isChecked() ? Goal::Fish : Goal::Exit;
    options.size = choosesSize_->isChecked() ? std::optional(size_->value()) : std::nullopt;
    options.seed = parseSeed(seed_->text());
    return {options, keepsSeed_->isChecked(), isFromDefaults_};
}

void SettingsDialog::accept() {
    try {
        startSession(choices().options); // only the rules know what makes a board
        Dialog::accept();
    } catch (const Error& error) {
        problem_->setText(error.message());
    }
}

} // namespace gridchase
