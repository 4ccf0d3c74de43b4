#pragma once

#include "ui/play/play.h"
#include "ui/tools/tool.h"

namespace gridchase {

// Two clicks or one drag place the ends of a fence, and two on one cell fence off a corridor. Keys
// and a gamepad do the same at an aim that they steer. The right button runs the cat, where the
// page allows it.
class FenceTool : public Tool {
public:
    explicit FenceTool(Play& play) : play_(play) {}

    void press(Cell cell) override;
    void pressAgain(Cell cell) override;
    void drag(Cell cell) override { isDrag_ = start_ && (isDrag_ || cell != start_); }
    void release(Cell cell) override;
    void pressRight(Cell cell) override;
    void dragRight(Cell cell) override;
    bool cancel() override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

    void setRunsCat(bool runsCat) { runsCat_ = runsCat; }

    // By a key, which is part of placing a fence.
    void moveAim(Direction direction);
    // By a stick. That aim stays in view between fences, as the mouse's pointer does.
    void moveStickAim(Cell step);
    // The second builds the fence, from the cat if there was no first.
    void placeAtAim(Endpoint endpoint);
    // Without a first end elsewhere, it builds across the corridor. False if nothing is aimed at.
    bool buildAtAim();
    bool hasStart() const { return start_.has_value(); }

private:
    enum class Aimer : std::uint8_t { Mouse, Keys, Stick };

    Cell aim() const { return aim_.value_or(play_.state().cat.cell); }
    void setStart(std::optional<Cell> start);
    void build(command::Line line);
    void buildAcross(Cell cell);

    Play& play_;
    std::optional<Cell> start_;
    bool isDrag_ = false;
    bool hasBuiltAcross_ = false; // with the last press
    std::optional<Cell> aim_;
    Aimer aimer_ = Aimer::Mouse;
    bool runsCat_ = false;
    bool isRunningToPointer_ = false;
};

} // namespace gridchase
