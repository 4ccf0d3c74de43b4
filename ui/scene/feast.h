#pragma once

#include "core/model/event.h"
#include "ui/art/figure.h"

#include <QList>

namespace gridchase {

// How grand the show is for this many rats: 0 for none, and 1 for twenty or more.
double grandeurOf(int rats);

// How far the show for one pen has come. It runs on real time, and draws nothing itself.
class Feast {
public:
    // A gulped rat on its way into the mouth.
    struct Morsel {
        Figure::Kind kind;
        Cell from;
        int number; // in its pen
        int ageMs = 0;
    };

    static constexpr int flightMs = 280;
    static constexpr int counterMs = 1500; // it stays this long after a gulp

    void shut(const Event& penShut);
    void gulp(const Event& gulped, Figure::Kind rat);
    void age(int milliseconds);
    bool isBusy() const { return showsCounter() || msSinceShut_ < joltMs; }

    int rats() const { return rats_; }
    int points() const { return points_; }
    Cell lastCell() const { return lastCell_; }
    int msSinceGulp() const { return msSinceGulp_; }
    bool showsCounter() const { return msSinceGulp_ < counterMs; }
    const QList<Morsel>& morsels() const { return morsels_; }

    Figure::Mood mood() const;
    std::uint8_t girth() const;
    // How high the penned rats jump as their pen shuts, in cells.
    double jolt() const;

private:
    static constexpr int joltMs = 260;

    int rats_ = 0;
    int points_ = 0;
    Cell lastCell_;
    int msSinceGulp_ = counterMs;
    QList<Morsel> morsels_;
    int ratsShutIn_ = 0;
    int msSinceShut_ = joltMs;
};

} // namespace gridchase
