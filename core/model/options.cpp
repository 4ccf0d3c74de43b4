#include "core/model/options.h"

#include "core/base/parsing.h"
#include "core/model/mode.h"

#include <QRandomGenerator>

namespace gridchase {
namespace {

constexpr std::uint32_t shortSeeds = 1'000'000;

} // namespace

const Map* Options::playedMap() const {
    if (map)
        return &*map;
    const std::span<const Map> levels = levelsOf(*mode);
    return !size && level <= std::ssize(levels) ? &levels[level - 1] : nullptr;
}

Options onMap(Options options, const Map& map) {
    options.map = map;
    if (map.header.mode != nullptr)
        options.mode = map.header.mode;
    if (!map.header.chasers.isEmpty())
        options.chasers = map.header.chasers;
    // Planks left over from other games would spoil a puzzle that was drawn without them.
    if (map.header.mode != nullptr || map.header.planks > 0)
        options.planks = map.header.planks;
    if (map.header.mode != nullptr || map.header.goal != Goal::Exit)
        options.goal = map.header.goal;
    return options;
}

std::uint32_t freshSeed() {
    return QRandomGenerator::system()->bounded(shortSeeds);
}

std::uint32_t seedOf(QDate date) {
    return static_cast<std::uint32_t>((date.year() * 100 + date.month()) * 100 + date.day());
}

QDate dateOf(std::uint32_t seed) {
    return QDate::fromString(QString::number(seed), "yyyyMMdd");
}

std::uint32_t newSeedFor(const Mode& mode) {
    return mode.isDaily ? seedOf(QDate::currentDate()) : freshSeed();
}

std::uint32_t seedAfter(std::uint32_t seed) {
    // These constants visit every short seed before any comes again.
    return static_cast<std::uint32_t>((seed * std::uint64_t{618'041} + 271'829) % shortSeeds);
}

std::uint32_t parseSeed(const QString& text) {
    return static_cast<std::uint32_t>(parseNumber("seed", text, 0, limits::seed));
}

int parseLevel(const QString& text) {
    return parseInt("level", text, 1, limits::level);
}

int parseRats(const QString& text) {
    return parseInt("rats", text, 1, limits::rats);
}

int parseRevision(const QString& text) {
    const int revision = parseInt("rules", text, 1, limits::counter);
    if (revision > newestRevision)
        throw Error(
            Text::tr("it needs revision %1 of the rules, from a newer Gridchase; this one has %2")
                .arg(revision)
                .arg(newestRevision));
    return revision;
}

int parseTier(const QString& text) {
    return parseInt("tier", text, 1, highestTier);
}

CatBreed parseCat(const QString& text) {
    QStringList names;
    for (const CatBreedRow& row : catBreeds)
        names.append(row.name);
    return catBreeds[parseChoice("cat", text, names)].breed;
}

int parsePlanks(const QString& text) {
    return parseInt("planks", text, 0, limits::planks);
}

Goal parseGoal(const QString& text) {
    return static_cast<Goal>(parseChoice("goal", text, {goalNames.begin(), goalNames.end()}));
}

Size parseSize(const QString& text) {
    const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
    const auto side = [&](int index) { return sides.value(index).toInt(); };
    if (sides.size() != 2 || std::min(side(0), side(1)) < limits::smallestSide ||
        std::max(side(0), side(1)) > limits::side)
        throw Error(Text::tr("size must be like 31x21, with sides from %1 to %2, not “%3”")
                        .arg(limits::smallestSide)
                        .arg(limits::side)
                        .arg(excerpt(text)));
    return {side(0), side(1)};
}

QString describe(Size size) {
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

} // namespace gridchase
