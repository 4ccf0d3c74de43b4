#include "core/base/parsing.h"

namespace gridchase {

std::int64_t parseNumber(const QString& what, const QString& text, std::int64_t low,
                         std::int64_t high) {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    if (!isNumber || number < low || number > high)
        throw Error(Text::tr("%1 must be a whole number from %2 to %3, not “%4”")
                        .arg(what, QString::number(low), QString::number(high), excerpt(text)));
    return number;
}

int parseChoice(const QString& what, const QString& text, const QStringList& names) {
    for (int index = 0; index < names.size(); ++index)
        if (text.trimmed().compare(names[index], Qt::CaseInsensitive) == 0)
            return index;
    throw Error(Text::tr("%1 must be one of %2, not “%3”")
                    .arg(what, names.join(QStringLiteral(", ")), excerpt(text)));
}

bool parseSwitch(const QString& what, const QString& text) {
    return parseChoice(what, text, {"on", "off"}) == 0;
}

} // namespace gridchase
