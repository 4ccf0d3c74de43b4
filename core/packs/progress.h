#pragma once

#include "core/game/game.h"
#include "core/packs/book_pages.h"
#include "core/roundup/feeding.h"

#include <QMap>

#include <bitset>

namespace gridchase {

// Solved with help, solved alone, and solved alone in par.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

// By Feat.
using Stars = std::bitset<allStars.size()>;

struct PageRecord {
    bool isSolved = false;
    int moves = 0;  // the fewest without help; 0 if it has not been done
    QDate helpedOn; // the last day that a hint or the solution was shown

    bool operator==(const PageRecord&) const = default;

    void addWin(int movesAlone);
};

// What the player has won in Roundup's drawn levels and in the book. Nothing is ever taken away.
struct Progress {
    QMap<int, Stars> levels;         // those that were won
    QMap<QString, PageRecord> pages; // by the short name of the map

    bool operator==(const Progress&) const = default;

    // Takes in the level or page that this game has just won, if it is one of ours.
    void award(const Game& game);

    int starCount() const;
    // The first that has not been won, or else the first that lacks a star.
    std::optional<int> nextLevel() const;

    PageRecord recordOf(const BookPage& page) const;
    PageRecord& recordFor(const BookPage& page);
    Medal medalOf(const BookPage& page) const;
    int countOf(Medal medal) const;
    bool hasFinishedBook() const { return countOf(Medal::None) == 0; }
    // The first that is unsolved, or else the first without gold. Null if there is none.
    const BookPage* nextPage() const;
};

// Its number, if it is a page of the book, or one of Roundup's drawn levels with the usual rats and
// chasers. Only those earn anything.
std::optional<int> numberOnMap(const Options& options);

} // namespace gridchase
