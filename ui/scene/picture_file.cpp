#include "ui/scene/picture_file.h"

#include "core/formats/files.h"
#include "ui/scene/board_scene.h"

#include <QBuffer>

namespace gridchase {

void savePicture(const Stage& stage, const Theme& theme, const QString& path) {
    constexpr int largestPictureCell = 48;
    constexpr int largestPictureSide = 4096;
    const Grid& grid = stage.state.grid;
    const int cell =
        std::min(largestPictureCell, largestPictureSide / std::max(grid.width(), grid.height()));
    QBuffer png;
    paintBoard(stage, theme, cell).save(&png, "PNG");
    writeAtomically(path, png.data());
}

} // namespace gridchase
