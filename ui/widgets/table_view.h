#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace gridchase {

// A few rows of plain text, of which the first is the heading.
class TableView : public QWidget {
public:
    explicit TableView(const QColor& headingColour);

    // Before the first column of that row.
    void setIcon(int row, QWidget* icon);
    void present(const QList<QStringList>& rows);

private:
    QColor headingColour_;
    QGridLayout* grid_;
    QList<QList<QLabel*>> labels_;
};

} // namespace gridchase
