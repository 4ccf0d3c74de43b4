#pragma once

#include "ui/scene/camera.h"
#include "ui/scene/stage.h"
#include "ui/settings/theme.h"

#include <QFont>
#include <QGraphicsItem>
#include <QLineF>
#include <QPainter>
#include <QRectF>
#include <QRegion>

#include <functional>
#include <optional>

namespace gridchase {

struct Look {
    const Theme* theme = nullptr;
    bool reducedMotion = false;
};

// What all layers of a scene draw from. Scene coordinates are device pixels.
struct Scenery {
    Stage stage;
    Look look;
    Camera camera;
    QRect view;
    double pixelRatio = 1;
    // Asks for a refresh once slow work is done. A picture has none, and waits for the work.
    std::function<void()> onLateReply;

    const State& state() const { return stage.state; }
    const Theme& theme() const { return *look.theme; }
    bool worksInBackground() const;
    // A length given before the screen's scale.
    double scaled(double length) const { return length * pixelRatio; }
    QFont font(double pixelSize, bool bold = true) const;
    // How far an actor has come with its last step, from 0 to 1.
    double glide(const Actor& actor, int speed, double longestTicks) const;
    QPointF catPlace() const;
    // What the view follows.
    QPointF focusPlace() const;
};

// The scene is a few of these, each drawing all things of one kind: an item for each rat would
// be a thousand times slower.
class Layer : public QGraphicsItem {
public:
    explicit Layer(const Scenery& scenery);

    // Takes in the present scenery, and says which pixels of this layer differ from before. The
    // scene itself repaints everything when the camera changes.
    virtual QRegion refresh() = 0;

    void viewWillResize() { prepareGeometryChange(); }
    QRectF boundingRect() const final { return scenery_.view; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    virtual void draw(QPainter& painter, QRect exposed) = 0;

    const Scenery& scenery() const { return scenery_; }
    const Stage& stage() const { return scenery_.stage; }
    const State& state() const { return scenery_.state(); }
    const Theme& theme() const { return scenery_.theme(); }
    const Camera& camera() const { return scenery_.camera; }

    // A pen whose width is a share of a cell, but never too thin to see.
    QPen pen(const QColor& colour, double cellShare, Qt::PenStyle style = Qt::SolidLine) const;
    // Draws what is in view of a line that may reach far beyond it.
    void drawLongLine(QPainter& painter, QLineF line) const;
    QSizeF sizeOfTag(const QString& text, double fontSize = 12) const;
    // A short text on a rounded plate, moved if need be to stay in view.
    void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& plate,
                 double fontSize = 12) const;

private:
    const Scenery& scenery_;
};

// The part of a line within a box. Qt would work out every dot of a dotted line, in view or not.
inline std::optional<QLineF> clipped(QLineF line, QRectF box) {
    double first = 0;
    double last = 1;
    const auto keepBetween = [&](double start, double run, double low, double high) {
        if (run == 0)
            return start >= low && start <= high;
        first = std::max(first, ((run > 0 ? low : high) - start) / run);
        last = std::min(last, ((run > 0 ? high : low) - start) / run);
        return first < last;
    };
    if (!keepBetween(line.x1(), line.dx(), box.left(), box.right()) ||
        !keepBetween(line.y1(), line.dy(), box.top(), box.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(first), line.pointAt(last));
}

} // namespace gridchase
