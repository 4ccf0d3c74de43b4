#pragma once

#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/packs/night_progress.h"
#include "ui/art/figure.h"

namespace gridchase {

// What the screens of Night Watch say about a run.

// A picture, a few words in bold, and a sentence under them.
struct Fact {
    Figure icon;
    QString title;
    QString text;

    bool operator==(const Fact&) const = default;

    QString asLine() const;
};

Fact factOf(const Charm& charm);
Fact factOf(const Twist& twist);
Fact factOf(Reward reward);
// With how to beat it in this stage.
Fact factOf(const BossKind& boss, int stage = 0);

// What has cost this life or this run.
Fact causeOfLoss(const State& state);
// What has ended this run, won or lost.
Fact endingOf(const State& state);
// Its boards, score, best pen, rats, time and cheese.
QList<Fact> figuresOfRun(const State& state);

QString medalTitle(Medal medal);
QString streakText(int days);
// A few lines for a chat. Without a streak, the run has not counted for its date.
QString resultForChat(Options day, const DayRecord& record, std::optional<int> streak);

} // namespace gridchase
