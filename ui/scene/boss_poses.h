#pragma once

#include "ui/scene/poses.h"

namespace gridchase {

// The boss, with its tail and all that it carries. The King is here only while he makes his
// entrance, and is one of the rats after that.
std::vector<Posed> poseBoss(const Scenery& scenery);
// The King of Night Watch, in place of this figure of a rat.
Posed poseGreatKing(const State& state, const Figure& rat, QPointF place);

// Where a fence would cut the Conga now.
QList<Cell> weakCellsOf(const State& state);

} // namespace gridchase
