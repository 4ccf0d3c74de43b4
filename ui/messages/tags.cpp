#include "ui/messages/tags.h"

#include "core/packs/progression.h"
#include "core/strategies/strategy.h"
#include "ui/messages/roundup_view.h"

namespace gridchase {

QList<Tag> tagsFor(const State& state) {
    constexpr int introductionTicks = 4 * ticksPerSecond;
    QList<Tag> tags = raidTags(state);
    // Roundup's chasers rest at first, which leaves time to read.
    const bool isEarly = state.mode().stars ? state.ticks < introductionTicks : state.moment() == 0;
    StrategyList newcomers =
        isEarly && state.isInPlay() ? newcomersIn(state.options) : StrategyList();
    for (const Chaser& chaser : state.chasers) {
        if (newcomers.removeAll(chaser.strategy) == 0)
            continue;
        const QString text =
            state.mode().stars
                ? introductionOf(*chaser.strategy)
                : Text::tr("A new chaser! %1").arg(Text::tr(chaser.strategy->summary));
        tags.append({.cell = chaser.cell, .text = text, .dodgesPieces = true});
    }
    return tags;
}

} // namespace gridchase
