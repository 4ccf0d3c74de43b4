#include "ui/dialogs/map_properties_dialog.h"

#include "core/modes/modes.h"
#include "core/notation/map_header.h"
#include "ui/keys/action.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gridchase {

MapPropertiesDialog::MapPropertiesDialog(const MapHeader& header, QWidget* parent)
    : Dialog(titleOf(Action::MapProperties), QDialogButtonBox::Ok | QDialogButtonBox::Cancel,
             parent),
      chasers_(header.chasers), title_(new QLineEdit(header.title)),
      about_(new QLineEdit(header.about)), mode_(new QComboBox),
      hints_(new QCheckBox(Text::tr("Allow hints"))) {
    title_->setObjectName("title");
    limitLength(*title_, longestTitle);
    about_->setObjectName("about");
    limitLength(*about_, longestAbout);
    about_->setPlaceholderText(Text::tr("Shown under the board as play begins"));
    mode_->setObjectName("mode");
    mode_->addItem(Text::tr("Whichever is being played"));
    for (const Mode* mode : modes())
        if (mode->isGame() || mode == header.mode)
            mode_->addItem(Text::tr(mode->title), QString(mode->name));
    if (header.mode != nullptr)
        mode_->setCurrentIndex(mode_->findData(QString(header.mode->name)));
    hints_->setObjectName("hints");
    hints_->setChecked(header.allowsHints);

    auto* form = new QFormLayout;
    content().addLayout(form);
    form->addRow(Text::tr("Title"), title_);
    form->addRow(Text::tr("About"), about_);
    form->addRow(Text::tr("Mode"), mode_);
    form->addRow(QString(), hints_);
    setMinimumWidth(460);
}

MapHeader MapPropertiesDialog::header() const {
    const QString mode = mode_->currentData().toString();
    return {oneLine(title_->text().simplified()), oneLine(about_->text().simplified()),
            mode.isEmpty() ? nullptr : parseMode(mode), chasers_, hints_->isChecked()};
}

} // namespace gridchase
