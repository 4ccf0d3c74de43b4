#pragma once

#include "core/model/command.h"
#include "ui/scene/stage.h"

namespace gridchase {

// Builds it on a copy of the state, and highlights what comes of it. Gives the planks that it
// costs, which are fewer than its cells if charms add to it.
int previewFence(Highlights& highlights, const State& state, command::Line line);

// An area with no hole that these planks have shut, and that is too large to be a pen. Empty if
// there is none.
QList<Cell> tooLargeAreaBy(const State& state, const QList<Cell>& planks);
QString tooLargeText(const State& state, const QList<Cell>& area);

// The first fence across the rats' route that would pen them in with the cheese.
std::optional<command::Line> fenceThatPensTheCheese(const State& state);

} // namespace gridchase
