#include "core/base/random.h"
#include "core/model/options.h"
#include "tests/support/suite.h"

#include <set>

namespace gridchase::testing {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    // These values are SplitMix64's published ones. If they change, so does every shared game code.
    static void bitsArePinned() {
        Random random{0};
        QCOMPARE(random.next(), std::uint64_t{0xe220a8397b1dcdaf});
        QCOMPARE(random.next(), std::uint64_t{0x6e789e6aa1b965f4});
        QCOMPARE(random.next(), std::uint64_t{0x06c45d188009454f});
    }

    // Each is the share that the bits above are of 2^64: 0.883, 0.432 and 0.026.
    static void rangesArePinned() {
        Random random{0};
        QCOMPARE(random.below(1000), 883);
        QCOMPARE(random.between(10, 19), 14);
        QVERIFY(random.oneIn(8));
    }

    static void aRangeIsCoveredEvenly() {
        Random random{5};
        std::array<int, 6> counts{};
        for (int round = 0; round < 60'000; ++round)
            ++counts.at(random.between(-2, 3) + 2);
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 400);
    }

    static void newBoardsDoNotComeRoundAgain() {
        std::set<std::uint32_t> seen;
        for (std::uint32_t seed = 0; seen.size() < 20'000; seed = seedAfter(seed))
            QVERIFY(seen.insert(seed).second);
    }
};

const Suite<RandomTest> randomSuite;

} // namespace gridchase::testing

#include "random_test.moc"
