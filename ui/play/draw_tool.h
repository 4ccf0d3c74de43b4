#pragma once

#include "ui/play/tool.h"

namespace gridchase {

// The editor's tools: the line with its two points, and painting.
class DrawTool : public Tool {
public:
    struct Kind {
        const char* title;          // to be translated
        std::optional<Paint> paint; // none: the line
    };
    static const std::array<Kind, 9> kinds;

    using Tool::Tool;

    int kind() const { return kind_; }
    void setKind(int kind);
    bool drawsLines() const { return !kinds[kind_].paint; }
    // Where the auxiliary point is on the line.
    int k() const { return k_; }
    void setK(int k) { k_ = k; }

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

    void putDown(Cell cell);
    void edit(const Command& command);

    int kind_ = 0;
    int k_ = 1;
    std::optional<Carry> carry_;
    std::optional<command::Stroke> stroke_;
};

// The k at which the line reaches point 2.
int lastK(const Sketch& sketch);

} // namespace gridchase
