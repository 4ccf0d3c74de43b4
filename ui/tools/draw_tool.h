#pragma once

#include "ui/play/drawing_document.h"
#include "ui/tools/tool.h"

namespace gridchase {

// The editor's tools: the line with its two points, and one for each thing that a map can hold.
class DrawTool : public Tool {
public:
    using Kind = std::optional<Paint>; // none: the line
    // Roundup's come last.
    static const std::vector<Kind>& kinds();
    static bool isForRoundup(Paint paint);

    explicit DrawTool(DrawingDocument& document) : document_(document) {}

    int kind() const { return kind_; }
    void setKind(int kind);
    Kind paint() const { return paintsMud() ? mud_ : kinds()[kind_]; }
    // One tool paints mud of every cost.
    bool paintsMud() const { return kinds()[kind_] == Paint(Tile::LightestMud); }
    Tile mud() const { return mud_; }
    void setMud(Tile mud) { mud_ = mud; }
    bool drawsLines() const { return !paint(); }
    // For the chasers that it paints. Null leaves the choice to the mode.
    const Strategy* strategy() const { return strategy_; }
    void setStrategy(const Strategy* strategy) { strategy_ = strategy; }
    // Where the auxiliary point is on the line.
    int k() const { return k_; }
    void setK(int k) { k_ = k; }
    void setShowsK(bool isShown) { showsK_ = isShown; }

    void drawLine();
    void useAtBrush();

    void press(Cell cell) override;
    void drag(Cell cell) override;
    void release(Cell cell) override;
    bool cancel() override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

private:
    // One point follows the mouse until it is put down.
    struct Carry {
        Endpoint endpoint;
        Cell pickedAt;
        bool isNewLine = false; // then point 1 goes to pickedAt
    };

    edit::Stroke strokeFrom(Cell cell) const;
    void putDown(Cell cell);
    void submitIfItChanges(const Edit& edit);

    DrawingDocument& document_;
    int kind_ = 0;
    Tile mud_ = mudOfCost(3);
    const Strategy* strategy_ = nullptr;
    int k_ = 1;
    bool showsK_ = false;
    std::optional<Carry> carry_;
    std::optional<edit::Stroke> stroke_;
};

// The k at which the line reaches point 2.
int lastK(const Sketch& sketch);

} // namespace gridchase
