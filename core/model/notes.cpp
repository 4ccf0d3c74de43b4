#include "core/model/notes.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace gridchase {
namespace {

struct NamedColour {
    const char* name;
    Rgb colour;
};

constexpr std::array namedColours{
    NamedColour{"red", Rgb{0xf0433a}},    NamedColour{"orange", Rgb{0xff9420}},
    NamedColour{"yellow", Rgb{0xffdd33}}, NamedColour{"green", Rgb{0x35c759}},
    NamedColour{"cyan", Rgb{0x2fd0dd}},   NamedColour{"blue", Rgb{0x3d7bff}},
    NamedColour{"purple", Rgb{0xa55bf0}}, NamedColour{"pink", Rgb{0xff7ac2}},
    NamedColour{"grey", Rgb{0x8e8e93}},   NamedColour{"white", Rgb{0xffffff}},
    NamedColour{"black", Rgb{0x000000}}};

constexpr int hexadecimal = 16;
constexpr QLatin1String missingPart("-");

} // namespace

QString describe(Rgb colour) {
    const auto* named = std::ranges::find(namedColours, colour, &NamedColour::colour);
    if (named != namedColours.end())
        return named->name;
    return QStringLiteral("#%1").arg(static_cast<std::uint32_t>(colour), 6, hexadecimal,
                                     QChar(u'0'));
}

Rgb parseColour(const QString& text) {
    static const QRegularExpression digits("^#[0-9a-fA-F]{6}$");
    if (digits.match(text).hasMatch())
        return Rgb{text.mid(1).toUInt(nullptr, hexadecimal)};
    QStringList names;
    for (const NamedColour& named : namedColours) {
        if (text == QLatin1String(named.name))
            return named.colour;
        names.append(named.name);
    }
    throw Error(Text::tr("a colour is #rrggbb or one of %1, not “%2”")
                    .arg(names.join(QStringLiteral(", ")), excerpt(text)));
}

QString describe(const CellValue& value) {
    return (value.number ? QString::number(*value.number, 'g', QLocale::FloatingPointShortest)
                         : missingPart) +
           u' ' + (value.way ? QLatin1String(nameOf(*value.way)) : missingPart);
}

CellValue parseValue(Cell cell, const QString& number, const QString& way) {
    bool isNumber = false;
    const double read = number.toDouble(&isNumber);
    const CellValue value{cell,
                          isNumber && std::isfinite(read) ? std::optional(read) : std::nullopt,
                          directionNamed(way)};
    if ((!value.number && number != missingPart) || (!value.way && way != missingPart))
        throw Error(Text::tr("a value is a number and a direction, or - for either, not “%1”")
                        .arg(excerpt(number + u' ' + way)));
    return value;
}

} // namespace gridchase
