#pragma once

#include "core/editor/editor.h"
#include "core/formats/json.h"

namespace gridchase {

// The undo and redo steps that a saved drawing keeps, each way.
constexpr int savedSteps = 1000;

QJsonObject editorToJson(const Editor& editor, int mostSteps = savedSteps);
Editor editorFromJson(const Json& json);
// There a drawing was a game whose cat was the brush.
Editor editorFromVersion1(const Json& json);

// Throws unless the brush and the points are on a board of this size.
void checkSketch(const Sketch& sketch, Size size);

} // namespace gridchase
