#pragma once

#include "core/storage/scores.h"
#include "ui/dialogs/dialog.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace gridchase {

// One table for each mode and set of options. Accepting it asks to play the selected game again.
class ScoresDialog : public Dialog {
public:
    ScoresDialog(ScoreBook book, const Options& current, QWidget* parent);

    QString selectedCode() const;

private:
    const Mode& chosenMode() const;
    void listVariants();
    void fillTable();

    ScoreBook book_;
    QComboBox* mode_;
    QComboBox* variant_;
    QLabel* highestLevel_;
    QTreeWidget* table_;
    QPushButton* playAgain_;
};

} // namespace gridchase
