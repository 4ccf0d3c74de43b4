#include "ui/messages/tags.h"

#include "core/campaign/progression.h"
#include "core/strategies/strategy.h"
#include "ui/messages/raid_messages.h"

namespace gridchase {

QList<Tag> tagsFor(const State& state) {
    constexpr int introductionTicks = 4 * ticksPerSecond;
    QList<Tag> tags = raidTags(state);
    const bool isEarly = state.mode().isTimed ? state.ticks < introductionTicks : state.moves == 0;
    Pack newcomers = isEarly && state.isInPlay() ? newcomersIn(state.options) : Pack();
    for (const Chaser& chaser : state.chasers)
        if (newcomers.removeAll(chaser.strategy) > 0)
            tags.append({chaser.cell, state.mode().hasRaids ? introductionOf(*chaser.strategy)
                                                            : Text::tr("New: %1").arg(Text::tr(
                                                                  chaser.strategy->summary))});
    return tags;
}

} // namespace gridchase
