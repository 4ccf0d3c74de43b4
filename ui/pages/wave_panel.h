#pragma once

#include "ui/settings/theme.h"
#include "ui/tools/wave_tool.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace gridchase {

// A level's waves, with a row for each group of rats: their kind, their count and their hole.
class WavePanel : public QWidget {
    Q_OBJECT

public:
    WavePanel(WaveTool& tool, const Theme& theme);

    void refresh();

signals:
    void selectionChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        WaveTool::Selection place;
        QWidget* frame;
        QComboBox* kind;
        QSpinBox* count;
        QComboBox* hole;
    };

    void rebuild();
    QLayout* makeHeading(int wave);
    Row makeRow(WaveTool::Selection place);
    void edit(WaveTool::Selection select, const std::function<void(QList<Wave>&)>& change);

    WaveTool& tool_;
    const Theme& theme_;
    QWidget* content_ = nullptr;
    QList<Row> rows_;
    QList<QToolButton*> adders_;
    // What the rows were made for.
    QList<qsizetype> groupsInWaves_;
    int holes_ = -1;
};

} // namespace gridchase
