#pragma once

#include "core/model/map.h"
#include "ui/dialogs/dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gridchase {

// What a map says of itself. Its chasers' strategies are set on the board.
class MapPropertiesDialog : public Dialog {
public:
    MapPropertiesDialog(const MapHeader& header, QWidget* parent);

    MapHeader header() const;

private:
    Pack chasers_;
    QLineEdit* title_;
    QLineEdit* about_;
    QComboBox* mode_;
    QCheckBox* hints_;
};

} // namespace gridchase
