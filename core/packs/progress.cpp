#include "core/packs/progress.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"

namespace gridchase {
namespace {

bool isUsualLevel(const Options& options) {
    return !options.map && options.playedMap() != nullptr && options.chasers.isEmpty() &&
           options.rats == Options::defaultRats;
}

} // namespace

void PageRecord::addWin(int movesAlone) {
    isSolved = true;
    if (movesAlone > 0 && (moves == 0 || movesAlone < moves))
        moves = movesAlone;
}

std::optional<int> numberOnMap(const Options& options) {
    if (const BookPage* page = pageOf(options))
        return page->number;
    return isUsualLevel(options) ? std::optional(options.level) : std::nullopt;
}

void Progress::award(const Game& game) {
    const State& state = game.state();
    if (state.status != Status::Won)
        return;
    if (const BookPage* page = pageOf(state.options))
        recordFor(*page).addWin(game.isRanked() ? state.moves : 0);
    if (!isUsualLevel(state.options))
        return;
    Stars& stars = levels[state.options.level];
    for (const Star star : allStars)
        if (game.isRanked() && roundupStars(state).test(indexOf(star)))
            stars.set(static_cast<std::size_t>(star));
}

int Progress::starCount() const {
    std::size_t count = 0;
    for (const Stars stars : levels)
        count += stars.count();
    return static_cast<int>(count);
}

std::optional<int> Progress::nextLevel() const {
    std::optional<int> lacksStar;
    for (int level = 1; level <= std::ssize(levelsOf(roundupMode)); ++level) {
        if (!levels.contains(level))
            return level;
        if (!lacksStar && !levels[level].all())
            lacksStar = level;
    }
    return lacksStar;
}

PageRecord Progress::recordOf(const BookPage& page) const {
    return pages.value(shortNameOf(*page.map));
}

PageRecord& Progress::recordFor(const BookPage& page) {
    return pages[shortNameOf(*page.map)];
}

Medal Progress::medalOf(const BookPage& page) const {
    const PageRecord record = recordOf(page);
    if (record.moves > 0)
        return record.moves <= page.par ? Medal::Gold : Medal::Silver;
    return record.isSolved ? Medal::Bronze : Medal::None;
}

int Progress::countOf(Medal medal) const {
    return static_cast<int>(std::ranges::count_if(
        bookPages(), [&](const BookPage& page) { return medalOf(page) == medal; }));
}

const BookPage* Progress::nextPage() const {
    const BookPage* lacksGold = nullptr;
    for (const BookPage& page : bookPages()) {
        if (medalOf(page) == Medal::None)
            return &page;
        if (lacksGold == nullptr && medalOf(page) != Medal::Gold)
            lacksGold = &page;
    }
    return lacksGold;
}

} // namespace gridchase
