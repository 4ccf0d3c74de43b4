#pragma once

#include "ui/settings/preferences.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/keys_page.h"

class QCheckBox;
class QComboBox;
class QSlider;

namespace gridchase {

// Theme, language, motion, sound and keys. It changes nothing itself.
class PreferencesDialog : public Dialog {
public:
    PreferencesDialog(const Preferences& preferences, const Theme& theme, QWidget* parent);

    void copyInto(Preferences& preferences) const;

private:
    QComboBox* theme_;
    QComboBox* language_;
    QCheckBox* reducedMotion_;
    QCheckBox* slowsTime_;
    QSlider* volume_;
    QCheckBox* muted_;
    QCheckBox* music_;
    KeysPage* keys_;
};

} // namespace gridchase
