#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

QColor colourOf(Message::Tone tone, const Theme& theme);

// A banner or a tally as a wooden sign. Its size does not depend on which figures it shows, or on
// the values of its rows, so those can be counted in.
QImage bannerImage(const Message& message, const Scenery& scenery);

// The room that centred, wrapped text takes.
constexpr int centredAndWrapped = Qt::AlignCenter | Qt::TextWordWrap;
QSize wrappedSize(const QFont& font, const QString& text, int widest);

} // namespace gridchase
