#include "tests/benchmarks/harness.h"

#include "core/generators/generators.h"
#include "core/grid/walk.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace gridchase::bench {
namespace {

double processStatusMiB(const QString& field) {
    constexpr double kibPerMiB = 1024;
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    const QRegularExpression amount(field + R"(:\s*(\d+) kB)");
    return amount.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / kibPerMiB;
}

Map namedMap(const char* name, const Grid& grid) {
    return {.grid = grid, .name = name};
}

} // namespace

void Samples::add(double value) {
    sorted_.insert(std::ranges::upper_bound(sorted_, value), value);
}

double Samples::percentile(int percent) const {
    // The nearest rank: the least sample that has this share of them at or below it.
    const auto rank = std::max<std::size_t>(1, (sorted_.size() * percent + 99) / 100);
    return sorted_.empty() ? 0 : sorted_[rank - 1];
}

double residentMiB() {
    return processStatusMiB("VmRSS");
}

double peakResidentMiB() {
    return processStatusMiB("VmHWM");
}

Table::Table(const QString& title, QStringList headings) : headings_(std::move(headings)) {
    constexpr int narrowestColumn = 9;
    for (QString& heading : headings_)
        heading = heading.leftJustified(narrowestColumn);
    QTextStream(stdout) << "\n## " << title << "\n\n";
    addRow(headings_);
    QStringList rules;
    for (const QString& heading : std::as_const(headings_))
        rules.append(QString(heading.size(), u'-'));
    addRow(rules);
}

void Table::addRow(const QStringList& cells) const {
    QTextStream out(stdout);
    for (int column = 0; column < headings_.size(); ++column)
        out << "| " << cells.value(column).leftJustified(headings_[column].size()) << ' ';
    out << "|\n";
}

QString fixed(double value, int decimals) {
    return QString::number(value, 'f', decimals);
}

Map scatteredMap(int side) {
    constexpr int wallOneCellIn = 10;
    Random random;
    Grid grid = Grid::room({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (random.oneIn(wallOneCellIn))
                grid.set({x, y}, Tile::Wall);
    return namedMap("scattered", withoutPockets(grid));
}

Map mazeMap(int side) {
    constexpr int corridorWidth = 2;
    constexpr int loopPercent = 10;
    Random random;
    return namedMap("maze", makeMaze({side, side}, corridorWidth, loopPercent, random));
}

Map streetMap(int side) {
    constexpr int levelOfStreets = 3;
    Random random;
    return namedMap("streets", makeArena({side, side}, levelOfStreets, random));
}

} // namespace gridchase::bench
