#include "ui/dialogs/settings_dialog.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/rules/level.h"
#include "core/session/session.h"
#include "core/strategies/strategy.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gridchase {
namespace {

QCheckBox* optionBox(const char* objectName, const QString& text, bool isOn) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->setChecked(isOn);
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
      options_(board.options),
      level_(numberField("level", Text::tr("Level"), 1, limits::level, options_.level)),
      rats_(numberField("rats", Text::tr("Rats"), 1, limits::rats, options_.rats)),
      choosesChasers_(
          optionBox("choosesChasers", Text::tr("Choose the chasers"), !options_.chasers.isEmpty())),
      choosesSize_(optionBox("choosesSize", Text::tr("Board size"), options_.size.has_value())),
      size_(new SizeField(options_.size.value_or(board.grid.size()))),
      seed_(new QLineEdit(QString::number(options_.seed))),
      keepsSeed_(optionBox("keepsSeed", Text::tr("Start every game with this seed"), keepsSeed)),
      problem_(colouredLabel({}, theme.danger)) {
    const Mode& mode = board.mode();
    auto* form = new QFormLayout;
    content().addLayout(form);
    form->addRow(Text::tr("Level"), level_);
    form->addRow(Text::tr("Rats"), rats_);
    if (mode.hasRaids)
        form->addRow(QString(),
                     colouredLabel(Text::tr("%1 gives the usual waves, and %2 doubles them.")
                                       .arg(Options::defaultRats)
                                       .arg(2 * Options::defaultRats),
                                   theme.muted));
    addChasers(*form, board, theme);
    form->addRow(choosesSize_, size_);
    form->addRow(Text::tr("Seed"), seed_);
    form->addRow(keepsSeed_);
    form->setRowVisible(level_, mode.isGame() && !mode.isDaily);
    form->setRowVisible(rats_, mode.hasRats);
    form->setRowVisible(choosesSize_, !options_.map);
    enableWith(choosesSize_, size_);
    seed_->setObjectName("seed");
    seed_->setAccessibleName(Text::tr("Seed"));

    if (options_.map) {
        rats_->setEnabled(!options_.mapPlaces(Role::Rat));
        content().addWidget(colouredLabel(
            Text::tr("Pieces that the map places stay as it has them."), theme.muted));
    }
    if (runIsUnderWay(board))
        content().addWidget(colouredLabel(
            Text::tr("A change starts the level anew and marks this run as assisted."),
            theme.muted));
    problem_->setObjectName("problem");
    content().addWidget(problem_);
    setMinimumWidth(380);
}

void SettingsDialog::addChasers(QFormLayout& form, const State& board, const Theme& theme) {
    const bool isShown = board.mode().hasChasers || !board.mode().isGame();
    form.addRow(choosesChasers_);
    form.setRowVisible(choosesChasers_, isShown);
    for (const Strategy* strategy : strategies()) {
        const auto count = options_.chasers.isEmpty()
                               ? std::ranges::count(board.chasers, strategy, &Chaser::strategy)
                               : options_.chasers.count(strategy);
        QSpinBox* field = numberField(strategy->name, strategy->name, 0, limits::chasers,
                                      static_cast<int>(count));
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

Pack SettingsDialog::chosenPack() const {
    if (!choosesChasers_->isChecked())
        return {};
    Pack pack;
    for (const Strategy* strategy : strategies())
        pack += Pack(chaserCounts_[rowOf(strategy)]->value(), strategy);
    if (pack.isEmpty() || pack.size() > limits::chasers)
        throw Error(Text::tr("Choose from 1 to %1 chasers").arg(limits::chasers));
    // The order decides who starts where, so an unchanged pack keeps it.
    return std::ranges::is_permutation(pack, options_.chasers) ? options_.chasers : pack;
}

GameChoices SettingsDialog::choices() const {
    Options options = options_;
    options.level = level_->value();
    options.rats = rats_->value();
    options.chasers = chosenPack();
    options.size = choosesSize_->isChecked() ? std::optional(size_->value()) : std::nullopt;
    options.seed = parseSeed(seed_->text());
    return {options, keepsSeed_->isChecked()};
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
