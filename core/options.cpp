#include "core/options.h"

#include "core/bounds.h"
#include "core/error.h"
#include "core/modes/mode.h"
#include "core/strategies/strategy.h"

#include <QRandomGenerator>

namespace gridchase {
namespace {

constexpr std::uint32_t shortSeeds = 1'000'000;

template <class Table>
auto rowNamed(const Table& table, const QString& what, const QString& name) {
    QStringList names;
    for (const auto* row : table) {
        if (name.trimmed().compare(QLatin1String(row->name), Qt::CaseInsensitive) == 0)
            return row;
        names.append(row->name);
    }
    throw Error(Text::tr("%1 must be one of %2, not “%3”")
                    .arg(what, names.join(QStringLiteral(", ")), excerpt(name)));
}

} // namespace

std::uint32_t freshSeed() {
    return QRandomGenerator::system()->bounded(shortSeeds);
}

std::uint32_t seedAfter(std::uint32_t seed) {
    // These constants visit every short seed before any comes again.
    return static_cast<std::uint32_t>((seed * std::uint64_t{618'041} + 271'829) % shortSeeds);
}

std::int64_t parseNumber(const QString& what, const QString& text, std::int64_t low,
                         std::int64_t high) {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    if (!isNumber || number < low || number > high)
        throw Error(Text::tr("%1 must be a whole number from %2 to %3, not “%4”")
                        .arg(what, QString::number(low), QString::number(high), excerpt(text)));
    return number;
}

const Mode* parseMode(const QString& text) {
    return rowNamed(modes(), "mode", text);
}

std::uint32_t parseSeed(const QString& text) {
    return static_cast<std::uint32_t>(parseNumber("seed", text, 0, limits::seed));
}

int parseLevel(const QString& text) {
    return static_cast<int>(parseNumber("level", text, 1, limits::level));
}

int parseRats(const QString& text) {
    return static_cast<int>(parseNumber("rats", text, 1, limits::rats));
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

Pack parsePack(const QString& text) {
    if (text.count(u',') >= limits::chasers)
        throw Error(Text::tr("there can be at most %1 chasers").arg(limits::chasers));
    Pack pack;
    for (const QString& name : text.split(u','))
        pack.append(rowNamed(strategies(), "chaser", name));
    return pack;
}

QString describe(Size size) {
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

QString describe(const Pack& pack) {
    QStringList names;
    for (const Strategy* strategy : pack)
        names.append(strategy->name);
    return names.join(u',');
}

} // namespace gridchase
