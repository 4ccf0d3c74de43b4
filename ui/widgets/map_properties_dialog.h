#pragma once

#include "core/model/map.h"
#include "ui/settings/theme.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gridchase {

// What a map says of itself. Its chasers' strategies are set on the board.
class MapPropertiesDialog : public Dialog {
public:
    MapPropertiesDialog(const MapHeader& header, const Theme& theme, QWidget* parent);

    // Throws if the waves cannot be read.
    MapHeader header() const;
    void accept() override;

private:
    StrategyList chasers_;
    QLineEdit* title_;
    QLineEdit* about_;
    QComboBox* mode_;
    QCheckBox* hints_;
    QComboBox* world_;
    QLineEdit* waves_;
    QSpinBox* penGoal_;
    QSpinBox* planks_;
    QCheckBox* wantsFish_;
    QLabel* problem_;
};

} // namespace gridchase
