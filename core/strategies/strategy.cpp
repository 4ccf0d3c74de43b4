#include "core/strategies/strategy.h"

namespace gridchase {

std::span<const Strategy* const> strategies() {
    static constexpr std::array table{&sightStrategy, &axisStrategy, &pathStrategy,
                                      &ambushStrategy};
    return table;
}

int rowOf(const Strategy* strategy) {
    return static_cast<int>(std::ranges::find(strategies(), strategy) - strategies().begin());
}

QString describeLength(double cells) {
    return QString::number(cells, 'f', 2);
}

} // namespace gridchase
