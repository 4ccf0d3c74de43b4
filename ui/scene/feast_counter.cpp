#include "ui/scene/feast_counter.h"

#include "core/roundup/pens.h"
#include "ui/art/numerals.h"

#include <algorithm>
#include <cmath>

namespace gridchase {
namespace {

constexpr double counterSlack = 1.5; // how many cells to one side of the cat it may be

} // namespace

// Of its large digits, in pixels.
double FeastCounter::heightFor(int rats) const {
    const double cell =
        std::clamp(scenery_.camera.cellSize(), scenery_.scaled(24), scenery_.scaled(64));
    return cell * std::lerp(0.55, 1.5, scenery_.look.reducedMotion ? 0 : grandeurOf(rats));
}

// Over the pen, or else under it, so that the meal stays in sight.
QPointF FeastCounter::choosePlace() const {
    constexpr int furthest = 3; // rows from the cat
    const State& state = scenery_.state();
    const Camera& camera = scenery_.camera;
    const Cell cat = state.cat.cell;
    int top = cat.y;
    int bottom = cat.y;
    double x = cat.x;
    int rats = feast_.rats();
    if (const Pen* pen = state.roundup ? penAt(*state.roundup, feast_.lastCell()) : nullptr) {
        top = std::max(cat.y - furthest, pen->cells.first().y);
        bottom = std::min(cat.y + furthest, pen->cells.last().y);
        x = (pen->cells.first().x + pen->cells.last().x) / 2.0;
        rats += ratsIn(state, *pen);
    }
    const double half = 1.1 * heightFor(rats) / camera.cellSize();
    x = std::clamp(x, cat.x - counterSlack, cat.x + counterSlack);
    const QPointF over(x, top - 0.9 - half);
    const bool fitsOver = camera.centreOf(over - QPointF(0, half)).y() >= scenery_.view.top();
    return fitsOver ? over : QPointF(x, bottom + 0.9 + half);
}

QRect FeastCounter::refresh() {
    constexpr double hopMs = 110;
    if (!feast_.showsCounter() || feast_.rats() < std::get<0>(subject_))
        place_.reset();
    box_ = {};
    if (!feast_.showsCounter())
        return {};
    if (!place_)
        place_ = choosePlace();
    // It keeps still, to be read, until the feasting cat would leave it behind.
    if (const double catX = scenery_.catPlace().x();
        !feast_.morsels().isEmpty() && !scenery_.look.reducedMotion)
        place_->setX(std::clamp(place_->x(), catX - counterSlack, catX + counterSlack));
    const double height = heightFor(feast_.rats());
    if (const std::tuple subject(feast_.rats(), feast_.points(), height);
        std::exchange(subject_, subject) != subject)
        picture_ = paintFeastCount(feast_.rats(), feast_.points(), scenery_.theme(), height,
                                   scenery_.look.reducedMotion ? 0 : grandeurOf(feast_.rats()));

    const double hop =
        scenery_.look.reducedMotion ? 0 : std::max(0.0, 1 - feast_.msSinceGulp() / hopMs);
    box_.setSize(picture_.size());
    box_.moveCenter(scenery_.camera.centreOf(*place_) - QPointF(0, 0.2 * height * hop));
    const QRectF view = scenery_.view;
    box_.moveTo(std::round(std::max(0.0, std::min(box_.left(), view.right() - box_.width()))),
                std::round(std::max(0.0, std::min(box_.top(), view.bottom() - box_.height()))));
    return box_.toAlignedRect();
}

void FeastCounter::draw(QPainter& painter) const {
    constexpr double fadeMs = 300;
    if (box_.isEmpty())
        return;
    painter.save();
    painter.setClipRect(box_.toAlignedRect());
    painter.setOpacity(scenery_.look.reducedMotion
                           ? 1
                           : std::min(1.0, (Feast::counterMs - feast_.msSinceGulp()) / fadeMs));
    painter.drawImage(box_.topLeft(), picture_);
    painter.restore();
}

} // namespace gridchase
