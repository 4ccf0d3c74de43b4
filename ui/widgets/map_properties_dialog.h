#pragma once

#include "core/model/map.h"
#include "ui/settings/theme.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QComboBox;

class QLineEdit;
class QSpinBox;

namespace gridchase {

// What a map says of itself. Its chasers' strategies and its waves are set beside the board.
class MapPropertiesDialog : public Dialog {
public:
    MapPropertiesDialog(const MapHeader& header, QWidget* parent);

    MapHeader header() const;

private:
    StrategyList chasers_;
    QList<Wave> waves_;
    QLineEdit* title_;
    QLineEdit* about_;
    QComboBox* mode_;
    QCheckBox* hints_;
    QComboBox* world_;

    QSpinBox* penGoal_;
    QSpinBox* planks_;
    QCheckBox* wantsFish_;
};

} // namespace gridchase
