#pragma once

#include "ui/settings/theme.h"

#include <QPainter>

// The pictures behind and around the menus.

namespace gridchase {

// The game's name in letters of cheese, as large as fits, against the left side.
void drawLogo(QPainter& painter, QRectF room, const Theme& theme);

// A garden fence at dusk. Along its top, within `chase`, the cat runs after thieving rats.
void drawTitleScene(QPainter& painter, QSizeF size, QRectF chase, const Theme& theme);

// Roofs under the moon. It is dark in every theme.
void drawNightScene(QPainter& painter, QSizeF size, const Theme& theme);

// One row of the level map: a world seen from the side, whose ground begins at `horizon`.
void drawWorldView(QPainter& painter, QSizeF size, double horizon, World world, const Theme& theme);

// It points to the right, or with `isLeftward` to the left.
void drawPawPrint(QPainter& painter, QPointF centre, double size, bool isLeftward,
                  const QColor& colour);
void drawLadder(QPainter& painter, QRectF room, const QColor& colour);

// The cup for first, second or third place, from 0, in a square.
constexpr int trophyCount = 3;
void drawTrophy(QPainter& painter, QRectF square, int place);

} // namespace gridchase
