#pragma once

#include "ui/play/search_document.h"
#include "ui/tools/search_tool.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace gridchase {

// The choice of searches, their results and the legend.
class SearchPanel : public SidePanel {
public:
    SearchPanel(SearchDocument& document, SearchTool& tool, const Theme& theme);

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
    void addBrushChooser(SearchTool& tool);
    void addLegend(const Theme& theme);
    void choose(int index);
    static void present(const Chooser& chooser, const Method& method);

    SearchDocument& document_;
    QSpinBox* problem_;
    QLabel* student_;
    QList<Chooser> choosers_;
    QCheckBox* compare_;
    TableView* table_;
};

} // namespace gridchase
