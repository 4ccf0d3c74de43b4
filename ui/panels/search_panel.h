#pragma once

#include "ui/inspect/search_desk.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace gridchase {

// The choice of searches, their results and the legend.
class SearchPanel : public SidePanel {
public:
    SearchPanel(SearchDesk& desk, const Theme& theme);

    void refreshChoices();
    void refreshResults();

private:
    struct Chooser {
        QWidget* box;
        QFormLayout* form;
        QComboBox* algorithm;
        QComboBox* neighbours;
        QComboBox* heuristic;
        QDoubleSpinBox* weight;
    };

    void addProblemChooser();
    void addChooser(int index);
    void addLegend(const Theme& theme);
    void choose(int index);
    static void present(const Chooser& chooser, const Method& method);

    SearchDesk& desk_;
    QSpinBox* problem_;
    QList<Chooser> choosers_;
    QCheckBox* compare_;
    TableView* table_;
};

} // namespace gridchase
