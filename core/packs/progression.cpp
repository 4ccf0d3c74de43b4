#include "core/packs/progression.h"

#include "core/rules/level.h"

namespace gridchase {
namespace {

Sequel afterSolvedMap(const Options& options) {
    const BookPage* solved = pageOf(options);
    if (solved == nullptr)
        return input::Retry{};
    return solved == &bookPages().back() ? Sequel(BookContents{}) : solved + 1;
}

// None where the player or the player's map has chosen them.
StrategyList ownChasersOf(const Options& options) {
    if (options.map || !options.chasers.isEmpty())
        return {};
    if (const Map* level = options.playedMap())
        return level->header.chasers;
    return options.mode->usualChasers != nullptr ? options.mode->usualChasers(options)
                                                 : StrategyList();
}

} // namespace

Sequel sequelTo(const State& ended) {
    if (ended.mode().isPuzzle() && ended.status == Status::Over)
        return input::Undo{};
    if (ended.mode().isPuzzle() && ended.options.map)
        return afterSolvedMap(ended.options);
    // Whoever has lost a drawn level wants another go at it, not level 1 again.
    if (ended.mode().stars != nullptr && ended.status == Status::Over)
        return input::Retry{};
    return runHasEnded(ended) ? Input(input::NewBoard{}) : input::Continue{};
}

StrategyList newcomersIn(const Options& options) {
    const BookPage* page = pageOf(options);
    StrategyList newcomers = page != nullptr ? page->map->header.chasers : ownChasersOf(options);
    const auto strikeOut = [&](const StrategyList& known) {
        newcomers.removeIf([&](const Strategy* strategy) { return known.contains(strategy); });
    };
    if (page != nullptr)
        for (const BookPage& earlier : bookPages().first(page->number - 1))
            strikeOut(earlier.map->header.chasers);
    else
        for (Options earlier = options; !newcomers.isEmpty() && --earlier.level >= 1;)
            strikeOut(ownChasersOf(earlier));
    return newcomers;
}

bool isFinale(const State& state) {
    if (state.status != Status::Won)
        return false;
    Options next = state.options;
    ++next.level;
    return pageOf(state.options) == &bookPages().back() ||
           (state.options.playedMap() != nullptr && next.playedMap() == nullptr);
}

} // namespace gridchase
