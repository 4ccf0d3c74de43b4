#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

struct SearchColours {
    static constexpr QColor frontier{0x2e, 0xc2, 0x6b, 150};
    static constexpr QColor closedFirst{0xff, 0x8f, 0xb0, 100};
    static constexpr QColor closedLast{0xc4, 0x48, 0xe8, 135};
    static constexpr QColor way{0xff, 0x8a, 0x00};
};

// One moment of a search. It works on the cells in view alone, and on no more than there are
// pixels.
class SearchLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;
    void drawTints(QPainter& painter, QRect cells) const;
    void drawParents(QPainter& painter, const QList<Cell>& reached) const;
    void drawNumbers(QPainter& painter, Cell cell) const;
    void drawWay(QPainter& painter) const;
    bool showsNumbers() const;

    SearchMoment search_;
};

} // namespace gridchase
