#pragma once

#include "ui/play/drawing_document.h"
#include "ui/play/play.h"
#include "ui/play/replay.h"
#include "ui/play/search_document.h"

namespace gridchase {

// What the four screens with a board show. Each lasts while its screen is out of view.
struct Documents {
    explicit Documents(FrameClock& clock) : play(clock), replay(clock) {}

    Play play;
    DrawingDocument drawing;
    ReplayViewer replay;
    SearchDocument search;
};

} // namespace gridchase
