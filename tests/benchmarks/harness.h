#pragma once

#include "core/model/map.h"

#include <QElapsedTimer>

#include <ctime>
#include <vector>

// What the benchmark programs share: clocks, statistics, tables and maps.
namespace gridchase::bench {

// The time that `work` takes by the clock on the wall, as a player would feel it.
template <class Work>
double elapsedMs(Work work) {
    constexpr double nanosecondsPerMs = 1e6;
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / nanosecondsPerMs;
}

// The processor time that `work` takes, which other programs disturb less.
template <class Work>
double cpuMs(Work work) {
    constexpr double msPerSecond = 1000;
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * msPerSecond / CLOCKS_PER_SEC;
}

class Samples {
public:
    void add(double value);

    // These give 0 when there are no samples.
    double percentile(int percent) const;
    double median() const { return percentile(50); }
    double largest() const { return percentile(100); }

private:
    std::vector<double> sorted_;
};

// This process's resident memory, now and at its highest. Only Linux tells; elsewhere they are 0.
double residentMiB();
double peakResidentMiB();

// A Markdown table on standard output. Each row is printed as soon as it is known.
class Table {
public:
    Table(const QString& title, QStringList headings);

    void addRow(const QStringList& cells) const;

private:
    QStringList headings_;
};

QString fixed(double value, int decimals = 0);

// Square maps without pieces, the same on every run: single walls strewn over a tenth of the
// floor, a maze with loops, and the game's own streets.
Map scatteredMap(int side);
Map mazeMap(int side);
Map streetMap(int side);

} // namespace gridchase::bench
