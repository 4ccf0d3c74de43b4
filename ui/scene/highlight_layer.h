#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// Previews, the hint, and the editor's brush and points.
class HighlightLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    // All that the marks depend on.
    struct Subject {
        Highlights highlights;
        Grid grid;
        std::optional<Cell> cat;
        std::optional<Cell> selected;
        QList<QPointF> tagPlaces;

        bool operator==(const Subject&) const = default;
    };

    void draw(QPainter& painter, QRect exposed) override;
    void frameCell(QPainter& painter, Cell cell, const QPen& pen, double grow = 0) const;
    double ringRadius() const;
    void ringOutOfReach(QPainter& painter) const;
    void ringCell(QPainter& painter, Cell cell, const QPen& pen) const;
    QPointF placeFor(const Tag& tag) const;
    void drawTagOver(QPainter& painter, const Tag& tag) const;
    void drawFencePreview(QPainter& painter) const;
    double gestureProgress() const;
    QRect gestureRect(const Gesture& gesture) const;
    void drawGesture(QPainter& painter, const Gesture& gesture) const;
    void drawFigureTag(QPainter& painter, QPointF centre, const Tag& tag) const;
    void drawGhost(QPainter& painter, const Figure& figure, QPointF place) const;
    void drawAnswer(QPainter& painter, const Answer& answer) const;
    void drawLetters(QPainter& painter) const;
    void drawSketchPoints(QPainter& painter, const Sketch& sketch) const;
    void drawHint(QPainter& painter, Move move) const;
    void drawSketchedLine(QPainter& painter, const Sketch& sketch) const;
    void drawAuxiliaryPoint(QPainter& painter, const Sketch& sketch, int k) const;

    Subject subject_;
    double gestureProgress_ = 0;
};

} // namespace gridchase
