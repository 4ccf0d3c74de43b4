#include "core/strategies/strategy.h"

#include "core/base/parsing.h"

namespace gridchase {

std::span<const Strategy* const> strategies() {
    static constexpr std::array table{&sightStrategy, &axisStrategy, &pathStrategy, &ambushStrategy,
                                      &packStrategy};
    return table;
}

int rowOf(const Strategy* strategy) {
    return static_cast<int>(std::ranges::find(strategies(), strategy) - strategies().begin());
}

QString introductionOf(const Strategy& strategy) {
    return Text::tr(strategy.character.introduction);
}

QString describe(const Pack& pack) {
    return namesIn(pack).join(u',');
}

Pack parsePack(const QString& text) {
    if (text.count(u',') >= limits::chasers)
        throw Error(Text::tr("there can be at most %1 chasers").arg(limits::chasers));
    Pack pack;
    for (const QString& name : text.split(u','))
        pack.append(strategies()[parseChoice("chaser", name, namesIn(strategies()))]);
    return pack;
}

QString describeLength(double cells) {
    return QString::number(cells, 'f', 2);
}

} // namespace gridchase
