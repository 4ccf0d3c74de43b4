#pragma once

#include "ui/settings/preferences.h"
#include "ui/settings/theme.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace gridchase {

// Level, rats, chasers, planks, goal, board size and seed. It changes nothing itself.
class SettingsDialog : public Dialog {
public:
    // What is not chosen is shown as it turned out in `board`.
    SettingsDialog(const State& board, bool keepsSeed, const Theme& theme, QWidget* parent);

    // Throws if the seed is no number.
    GameChoices choices() const;
    void accept() override;

private:
    void addChasers(QFormLayout& form, const Theme& theme);
    void present(const Options& options, bool keepsSeed);
    StrategyList chosenChasers() const;

    State board_;
    Options options_; // as last presented
    bool isFromDefaults_ = false;
    QSpinBox* level_;
    QSpinBox* rats_;
    QCheckBox* choosesChasers_;
    QList<QSpinBox*> chaserCounts_;
    QSpinBox* planks_;
    QCheckBox* wantsFish_;
    QCheckBox* choosesSize_;
    SizeField* size_;
    QLineEdit* seed_;
    QCheckBox* keepsSeed_;
    QLabel* problem_;
};

} // namespace gridchase
