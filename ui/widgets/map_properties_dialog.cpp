#include "ui/widgets/map_properties_dialog.h"

#include "core/game/map_header.h"
#include "core/modes/modes.h"
#include "ui/settings/action.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gridchase {

MapPropertiesDialog::MapPropertiesDialog(const MapHeader& header, QWidget* parent)
    : Dialog(titleOf(Action::MapProperties), QDialogButtonBox::Ok | QDialogButtonBox::Cancel,
             parent),
      chasers_(header.chasers), waves_(header.waves), title_(new QLineEdit(header.title)),
      about_(new QLineEdit(header.about)), mode_(new QComboBox),
      hints_(new QCheckBox(Text::tr("Allow hints"))), world_(new QComboBox), penGoal_(new QSpinBox),
      planks_(numberField("planks", Text::tr("Planks"), 0, limits::planks, header.planks)),
      wantsFish_(new QCheckBox(Text::tr("Every fish must be eaten"))) {
    title_->setObjectName("title");
    limitLength(*title_, longestTitle);
    about_->setObjectName("about");
    limitLength(*about_, longestAbout);
    about_->setPlaceholderText(Text::tr("Shown under the board as play begins"));
    mode_->setObjectName("mode");
    mode_->addItem(Text::tr("Whichever suits the pieces"));
    for (const Mode* mode : modes())
        if ((mode->isGame() && !mode->isDaily) || mode == header.mode)
            mode_->addItem(Text::tr(mode->title), QString(mode->name));
    if (header.mode != nullptr)
        mode_->setCurrentIndex(mode_->findData(QString(header.mode->name)));
    hints_->setObjectName("hints");
    hints_->setChecked(header.allowsHints);
    wantsFish_->setObjectName("wantsFish");
    wantsFish_->setChecked(header.goal == Goal::Fish);

    world_->setObjectName("world");
    for (const char* title : worldTitles)
        world_->addItem(Text::tr(title));
    world_->setCurrentIndex(static_cast<int>(header.world));
    penGoal_->setRange(0, limits::rats);
    penGoal_->setSpecialValueText(Text::tr("No choice"));
    penGoal_->setValue(header.penGoal);

    auto* form = new QFormLayout;
    content().addLayout(form);
    form->addRow(Text::tr("Title"), title_);
    form->addRow(Text::tr("About"), about_);
    form->addRow(Text::tr("Mode"), mode_);
    form->addRow(QString(), hints_);
    form->addRow(headingLabel(Text::tr(chasePuzzleMode().title)));
    form->addRow(Text::tr("Planks"), planks_);
    form->addRow(QString(), wantsFish_);
    form->addRow(headingLabel(Text::tr(roundupMode.title)));
    form->addRow(Text::tr("World"), world_);
    form->addRow(Text::tr("Rats in one pen for a star"), penGoal_);

    setMinimumWidth(460);
}

MapHeader MapPropertiesDialog::header() const {
    const QString mode = mode_->currentData().toString();
    return {oneLine(title_->text().simplified()),
            oneLine(about_->text().simplified()),
            mode.isEmpty() ? nullptr : parseMode(mode),
            chasers_,
            hints_->isChecked(),
            static_cast<World>(world_->currentIndex()),
            waves_,
            penGoal_->value(),
            planks_->value(),
            wantsFish_->isChecked() ? Goal::Fish : Goal::Exit};
}

} // namespace gridchase
