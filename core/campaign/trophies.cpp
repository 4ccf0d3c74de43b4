#include "core/campaign/trophies.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/roundup_levels.h"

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

void Trophies::award(const Game& game) {
    const State& state = game.state();
    if (state.status != Status::Won)
        return;
    if (const BookPage* page = pageOf(state.options))
        recordFor(*page).addWin(game.isRanked() ? state.moves : 0);
    if (!isUsualLevel(state.options))
        return;
    Stars& stars = levels[state.options.level];
    for (const Feat feat : feats)
        if (game.isRanked() && hasAchieved(state, feat))
            stars.set(static_cast<std::size_t>(feat));
}

int Trophies::starCount() const {
    std::size_t count = 0;
    for (const Stars stars : levels)
        count += stars.count();
    return static_cast<int>(count);
}

std::optional<int> Trophies::nextLevel() const {
    std::optional<int> lacksStar;
    for (int level = 1; level <= std::ssize(roundupLevels()); ++level) {
        if (!levels.contains(level))
            return level;
        if (!lacksStar && !levels[level].all())
            lacksStar = level;
    }
    return lacksStar;
}

PageRecord Trophies::recordOf(const BookPage& page) const {
    return pages.value(shortNameOf(*page.map));
}

PageRecord& Trophies::recordFor(const BookPage& page) {
    return pages[shortNameOf(*page.map)];
}

Medal Trophies::medalOf(const BookPage& page) const {
    const PageRecord record = recordOf(page);
    if (record.moves > 0)
        return record.moves <= page.par ? Medal::Gold : Medal::Silver;
    return record.isSolved ? Medal::Bronze : Medal::None;
}

int Trophies::countOf(Medal medal) const {
    return static_cast<int>(std::ranges::count_if(
        bookPages(), [&](const BookPage& page) { return medalOf(page) == medal; }));
}

const BookPage* Trophies::nextPage() const {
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
