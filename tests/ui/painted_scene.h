#pragma once

#include "ui/scene/board_scene.h"

#include <QPainter>

namespace gridchase::testing {

// A scene that is painted as a view would paint it: only where it says that it has changed.
struct PaintedScene {
    explicit PaintedScene(const State& state, bool reducedMotion = false,
                          const char* theme = "light")
        : scene({state}, {&themeNamed(theme), reducedMotion}) {
        scene.setView(picture.size(), {}, 1);
        wait(0);
    }

    void wait(int milliseconds) {
        scene.effects().age(milliseconds);
        const QRegion changed = scene.refresh();
        const QImage fresh = whole();
        QPainter painter(&picture);
        painter.setClipRegion(changed);
        painter.drawImage(0, 0, fresh);
    }
    void show(const Events& events) {
        scene.effects().add(events);
        wait(0);
    }
    void show(const State& state, const Events& events, int milliseconds) {
        scene.effects().add(events);
        scene.setStage({.state = state, .ticksSince = 0});
        wait(milliseconds);
    }
    QImage whole() {
        QImage fresh(picture.size(), picture.format());
        QPainter painter(&fresh);
        scene.render(&painter);
        return fresh;
    }
    QList<Figure::Kind> kinds() const {
        QList<Figure::Kind> all;
        for (const PieceLayer::Placed& piece : scene.pieces().placed())
            all.append(piece.figure.kind);
        return all;
    }
    Figure figureOf(Figure::Kind kind) const {
        return scene.pieces().placed().at(kinds().indexOf(kind)).figure;
    }

    BoardScene scene;
    QImage picture{680, 440, QImage::Format_RGB32};
};

} // namespace gridchase::testing
