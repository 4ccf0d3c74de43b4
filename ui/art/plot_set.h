#pragma once

#include "ui/art/light.h"
#include "ui/art/wall_plan.h"
#include "ui/settings/theme.h"

#include <QCache>

namespace gridchase {

struct PlotPicture {
    QImage image;
    QPoint offset; // of the image from the plot's top left corner
    PlotLights lights;
};

// The pictures of one world's plots at one size. Each is painted when it is first wanted.
class PlotSet {
public:
    PlotSet(const Theme& theme, World world, Hour hour, int size);

    PlotPicture at(const Plot& plot);

private:
    PlotPicture paint(const Plot& plot) const;

    const Theme* theme_;
    World world_;
    Hour hour_;
    int size_;
    QCache<int, PlotPicture> pictures_;
};

} // namespace gridchase
