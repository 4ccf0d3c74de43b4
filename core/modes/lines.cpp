#include "core/modes/modes.h"

namespace gridchase {

// This row only names the editor in menus, options and codes. Its rules are in core/editor.
const Mode linesMode{
    .name = "lines",
    .title = QT_TRANSLATE_NOOP("Text", "Lines"),
    .tagline = QT_TRANSLATE_NOOP("Text", "See how a line is drawn, and make maps of your own."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Put points 1 and 2 on the board, with the brush or the mouse, and turn the line "
                "between them into wall. The slider shows how each cell of the line is found. The "
                "other tools draw walls and place pieces, and you can play the map in any mode."),
};

} // namespace gridchase
