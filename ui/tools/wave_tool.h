#pragma once

#include "ui/play/drawing_document.h"
#include "ui/tools/tool.h"

namespace gridchase {

// Chooses the hole of one group of rats by a click, and shows where that group's wave will run.
class WaveTool : public Tool {
public:
    struct Selection {
        int wave = 0;
        int group = 0;

        bool operator==(const Selection&) const = default;
    };

    explicit WaveTool(DrawingDocument& document) : document_(document) {}

    const QList<Wave>& waves() const { return document_.drawing().map.header.waves; }
    void setWaves(const QList<Wave>& waves);
    int holeCount() const;

    // None while there are no waves.
    std::optional<Selection> selection() const;
    void select(Selection selection) { selection_ = selection; }

    void press(Cell cell) override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

private:
    DrawingDocument& document_;
    Selection selection_;
};

} // namespace gridchase
