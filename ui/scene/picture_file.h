#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// What a colour on the board means. Without one it is a remark.
struct LegendKey {
    QColor colour;
    QString text;
};

using TextTable = QList<QStringList>; // its first row is the heading

// Boards of one size side by side, each over its caption, and under them what explains them.
struct Picture {
    QList<Stage> boards;
    QList<LegendKey> legend;
    TextTable table;
};

// Writes a PNG, or throws an Error that names the file.
void savePicture(const Picture& picture, const Theme& theme, const QString& path);

} // namespace gridchase
