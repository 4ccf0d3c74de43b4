#pragma once

#include "ui/play/search_document.h"
#include "ui/scene/picture_file.h"

namespace gridchase {

// What the panels and exported pictures say about the board. Results are question marks until the
// end, so that a class can guess.

QList<LegendKey> legendOf(const Stage& stage, const Theme& theme);
TextTable tableOf(const Race& race);

QList<LegendKey> searchLegend();
TextTable tableOf(const SearchDocument& document);
// With all its settings.
QString describe(const Method& method);
// Why the pointed cell was expanded, if it has been, and otherwise the latest one.
QString captionOf(const SearchMoment& search, std::optional<Cell> pointer);

} // namespace gridchase
