#include "core/base/text.h"
#include "core/strategies/strategy.h"

#include <vector>

namespace gridchase {

// The cat's ground is the cells that it can reach before any chaser. The nearest of the pack goes
// for the cat, and each of the others takes the step that leaves the cat the least ground.
namespace {

// Only the cells this near the cat count, so that a decision costs the same on any map.
constexpr int packRange = 12;
constexpr int packSide = 2 * packRange + 1;
constexpr int outOfRange = packSide * packSide;
// The pack's members know each other by this.
constexpr Memory member{.count = 1};

// For each cell in range, the steps that it takes to get there.
using Reach = std::array<int, std::size_t{packSide} * packSide>;

class Ground {
public:
    explicit Ground(const Chase& chase) : chase_(chase) {
        QList<Cell> others;
        for (int index = 0; index < chase.position.chasers.size(); ++index)
            if (const Cell cell = chase.position.chasers[index].cell;
                index != chase.self && isInRange(cell))
                others.append(cell);
        catReach_ = reachFrom({chase.cat()}, Mover::Cat);
        const Reach othersReach = reachFrom(others, Mover::Chaser);
        for (int y = -packRange; y <= packRange; ++y)
            for (int x = -packRange; x <= packRange; ++x)
                if (const Cell cell = chase.cat() + Cell{x, y};
                    catReach_[indexOf(cell)] < othersReach[indexOf(cell)])
                    leftByOthers_.append(cell);
    }

    bool isInRange(Cell cell) const { return axisDistance(cell, chase_.cat()) <= packRange; }

    // With this chaser on that cell.
    QList<Cell> leftFrom(Cell own) const {
        const Reach reach = reachFrom({own}, Mover::Chaser);
        QList<Cell> cells = leftByOthers_;
        cells.removeIf([&](Cell cell) { return reach[indexOf(cell)] <= catReach_[indexOf(cell)]; });
        return cells;
    }

private:
    int indexOf(Cell cell) const {
        const Cell gap = cell - chase_.cat();
        return (gap.y + packRange) * packSide + gap.x + packRange;
    }

    // All count their steps in four directions, as the cat takes them: a diagonal is no shortcut
    // in the corridors where cutting off matters.
    Reach reachFrom(const QList<Cell>& starts, Mover mover) const {
        Reach reach;
        reach.fill(outOfRange);
        QVarLengthArray<Cell, outOfRange> cells(starts.begin(), starts.end());
        for (const Cell start : starts)
            reach[indexOf(start)] = 0;
        for (int next = 0; next < cells.size(); ++next) {
            const Cell here = cells[next];
            for (const Direction way : directions)
                if (const Cell there = here + way; isInRange(there) &&
                                                   reach[indexOf(there)] == outOfRange &&
                                                   chase_.grid.allowsWalk(here, way, mover)) {
                    reach[indexOf(there)] = reach[indexOf(here)] + 1;
                    cells.append(there);
                }
        }
        return reach;
    }

    const Chase& chase_;
    Reach catReach_{};
    QList<Cell> leftByOthers_;
};

bool isFarOff(const Chase& chase) {
    return axisDistance(chase.chaser(), chase.cat()) > packRange ||
           !chase.routesTo(chase.cat()).lengthFrom(chase.chaser());
}

// Of two that are equally near, the first leads.
bool leadsThePack(const Chase& chase) {
    DistanceField& routes = chase.routesTo(chase.cat());
    const double own = routes.lengthFrom(chase.chaser()).value();
    for (int index = 0; index < chase.position.chasers.size(); ++index) {
        const ChaserPosition& other = chase.position.chasers[index];
        const auto length =
            other.memory == member ? routes.lengthFrom(other.cell, own) : std::nullopt;
        if (length && (*length < own || index < chase.self))
            return false;
    }
    return true;
}

bool cutsOff(const Chase& chase) {
    return !isFarOff(chase) && !leadsThePack(chase);
}

Decision decideAsPack(const Chase& chase) {
    if (!cutsOff(chase))
        return {pathStrategy.decide(chase).step, chase.cat(), member};
    const Ground ground(chase);
    const auto rating = [&](Cell cell) {
        return std::pair(ground.leftFrom(cell).size(),
                         chase.routesTo(chase.cat()).lengthFrom(cell));
    };
    Cell best = chase.chaser();
    auto bestRating = rating(best);
    for (const Cell step : neighbourOffsets) {
        const Cell next = chase.chaser() + step;
        if (!ground.isInRange(next) || !chase.mayStepTo(next))
            continue;
        if (const auto nextRating = rating(next); nextRating < bestRating) {
            best = next;
            bestRating = nextRating;
        }
    }
    return {best, chase.cat(), member};
}

Explanation explainPack(const Chase& chase) {
    if (isFarOff(chase))
        return pathStrategy.explain(chase);
    const Cell step = decideAsPack(chase).step;
    if (leadsThePack(chase))
        return {Text::tr("It is the nearest of the pack, so it closes in."),
                Text::tr("It steps to A."),
                {step}};
    const Ground ground(chase);
    const QString now = QString::number(ground.leftFrom(chase.chaser()).size());
    if (step == chase.chaser())
        return {Text::tr("It guards a way out while another closes in."),
                Text::tr("The cat can reach %1 cells first, and no step would leave it fewer.")
                    .arg(now),
                {}};
    return {Text::tr("It cuts off the cat's ways out while another closes in."),
            Text::tr("The cat can reach %1 cells first; the step to A leaves it %2, the fewest.")
                .arg(now, QString::number(ground.leftFrom(step).size())),
            {step}};
}

QList<Cell> catsGround(const Chase& chase) {
    return isFarOff(chase) ? QList<Cell>() : Ground(chase).leftFrom(chase.chaser());
}

} // namespace

const Strategy packStrategy{
    .name = "pack",
    .summary =
        QT_TRANSLATE_NOOP("Text", "Cuts off the cat's ways out, while the nearest closes in."),
    .decide = decideAsPack,
    .explain = explainPack,
    .area = catsGround,
    .character = {QT_TRANSLATE_NOOP("Text", "Sly the fox"),
                  QT_TRANSLATE_NOOP("Text", "Sly the fox goes round fences, and hunts in a pack")},
    .searchesRoutes = true,
};

} // namespace gridchase
