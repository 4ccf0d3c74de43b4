#include "ui/widgets/table_view.h"

#include "ui/widgets/widgets.h"

namespace gridchase {

TableView::TableView(const QColor& headingColour)
    : headingColour_(headingColour), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 8);
    grid_->setVerticalSpacing(2);
}

void TableView::setIcon(int row, QWidget* icon) {
    grid_->addWidget(icon, row, 0);
}

void TableView::present(const QList<QStringList>& rows) {
    for (auto row = static_cast<int>(labels_.size()); row < rows.size(); ++row) {
        QList<QLabel*>& labels = labels_.emplace_back();
        while (labels.size() < rows[row].size()) {
            labels.append(row == 0 ? colouredLabel({}, headingColour_) : plainLabel());
            grid_->addWidget(labels.last(), row, static_cast<int>(labels.size()));
        }
    }
    for (int row = 0; row < labels_.size(); ++row)
        for (int column = 0; column < labels_[row].size(); ++column) {
            labels_[row][column]->setText(rows.value(row).value(column));
            labels_[row][column]->setVisible(row < rows.size());
        }
    setVisible(!rows.isEmpty());
}

} // namespace gridchase
