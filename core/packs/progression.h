#pragma once

#include "core/game/game.h"
#include "core/packs/book_pages.h"

namespace gridchase {

// What follows a level that has ended: an input for the same game, the next page of the book, or
// after the last page its contents.
struct BookContents {};
using Sequel = std::variant<Input, const BookPage*, BookContents>;

Sequel sequelTo(const State& ended);

// The strategies that this level or page is the first to have.
StrategyList newcomersIn(const Options& options);
// True if the last of a mode's drawn levels, or the last page of the book, has just been won.
bool isFinale(const State& state);

} // namespace gridchase
