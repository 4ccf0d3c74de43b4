#pragma once

#include "core/model/state.h"
#include "ui/scene/camera.h"

namespace gridchase {

// The corner for a banner of this size at which it covers no piece, if there is one: as near as
// can be to the middle of the half of the view where the cat is not.
std::optional<QPoint> clearPlaceFor(QSize banner, const State& state, const Camera& camera);

// The centre for a tag of this size that touches the cell and, if it can, covers no piece.
QPointF clearPlaceBeside(Cell cell, QSizeF tag, const State& state, const Camera& camera);

// What the board must keep clear to have the banner beside it or under it, whichever costs less.
QMargins roomFor(QSize banner, Size board, QRect area);

} // namespace gridchase
