#pragma once

#include "core/bundled_maps.h"
#include "core/rules/drawing.h"
#include "ui/play/analysis.h"
#include "ui/play/draw_tool.h"
#include "ui/play/fence_tool.h"
#include "ui/play/study.h"
#include "ui/play/walk_tool.h"
#include "ui/settings/preferences.h"
#include "ui/settings/theme.h"

namespace gridchase {

// The game in the window and all that follows it. It outlives the widgets, which only show it.
struct Context {
    Preferences preferences;
    const Theme* theme = nullptr;
    Play play;
    Analysis analysis{play};
    Study study{play};
    FenceTool fenceTool{play};
    WalkTool walkTool{play};
    DrawTool drawTool{play};
    bool isTryingDrawing = false; // the game is on the map in the editor
    bool showsChasePanel = false;
    const BundledMap* bundled = nullptr; // if the game is on one, in the mode that it is made for

    Context() {
        QObject::connect(&play, &Play::levelBegan, [this] {
            const std::optional<Map>& map = play.state().options.map;
            const BundledMap* found = map ? findBundled(*map) : nullptr;
            bundled = found != nullptr && found->mode == &mode() ? found : nullptr;
            fenceTool.cancel();
            drawTool.cancel();
        });
    }

    const Mode& mode() const { return play.game().mode(); }
    QString key(Action action) const { return preferences.keymap.label(action); }

    // What would give the board as it is now, which in the editor is the drawing.
    Options boardOptions() const {
        Options options = play.state().options;
        if (mode().isEditor && play.state().moves > 0)
            options.map = drawnMap(play.state());
        return options;
    }

    // Null in a mode that has no use for the mouse.
    Tool* tool() {
        if (mode().isEditor)
            return &drawTool;
        if (mode().isPuzzle())
            return &walkTool;
        return mode().hasFences ? &fenceTool : nullptr;
    }
};

} // namespace gridchase
