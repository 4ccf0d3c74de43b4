#include "ui/widgets/preferences_dialog.h"

#include "core/base/text.h"
#include "ui/settings/appearance.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace gridchase {
namespace {

QComboBox* choiceBox(const char* objectName, std::span<const Choice> choices,
                     const QString& current) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    for (const Choice& choice : choices)
        box->addItem(Text::tr(choice.title), QString(choice.name));
    box->setCurrentIndex(box->findData(current));
    return box;
}

} // namespace

PreferencesDialog::PreferencesDialog(const Preferences& preferences, const Theme& theme,
                                     QWidget* parent)
    : Dialog(titleOf(Action::Preferences), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent),
      theme_(choiceBox("theme", themeChoices, preferences.theme)),
      language_(choiceBox("language", languageChoices, preferences.language)),
      reducedMotion_(new QCheckBox(Text::tr("Reduced motion: no gliding, no sparks"))),
      slowsTime_(new QCheckBox(Text::tr("Slow time down while a fence is being placed"))),
      volume_(new QSlider(Qt::Horizontal)), muted_(new QCheckBox(titleOf(Action::Mute))),
      music_(new QCheckBox(Text::tr("Music"))), keys_(new KeysPage(preferences.keymap, theme)) {
    reducedMotion_->setObjectName("reducedMotion");
    reducedMotion_->setChecked(preferences.reducedMotion);
    slowsTime_->setObjectName("slowsTime");
    slowsTime_->setChecked(preferences.slowsTime);
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setValue(preferences.volume);
    muted_->setChecked(preferences.muted);
    music_->setChecked(preferences.playsMusic);

    auto* general = new QWidget;
    auto* form = new QFormLayout(general);
    const auto addField = [&](const QString& name, QWidget* field) {
        field->setAccessibleName(name);
        form->addRow(name, field);
    };
    addField(Text::tr("Theme"), theme_);
    addField(Text::tr("Language"), language_);
    form->addRow(reducedMotion_);
    form->addRow(slowsTime_);
    addField(Text::tr("Volume"), volume_);
    form->addRow(muted_);
    form->addRow(music_);
    if (!Speaker::isAvailable())
        form->addRow(colouredLabel(Text::tr("This build has no sound."), theme.muted));

    auto* tabs = new QTabWidget;
    tabs->addTab(general, Text::tr("Look and sound"));
    tabs->addTab(keys_, Text::tr("Keys"));
    content().addWidget(tabs);
    connect(keys_, &KeysPage::changed, this, [this] {
        buttons().button(QDialogButtonBox::Ok)->setEnabled(!keys_->keymap().findConflict());
    });
    resize(560, 480);
}

void PreferencesDialog::copyInto(Preferences& preferences) const {
    preferences.theme = theme_->currentData().toString();
    preferences.language = language_->currentData().toString();
    preferences.reducedMotion = reducedMotion_->isChecked();
    preferences.slowsTime = slowsTime_->isChecked();
    preferences.volume = volume_->value();
    preferences.muted = muted_->isChecked();
    preferences.playsMusic = music_->isChecked();
    preferences.keymap = keys_->keymap();
}

} // namespace gridchase
