#pragma once

#include "core/base/error.h"

#include <QTest>

namespace gridchase::testing {

// The message of the Error that this call throws; empty if it throws none.
template <class Call>
QString errorOf(Call call) {
    try {
        call();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

// Empty if the text holds the part.
inline QString mismatchOf(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : QStringLiteral("“%1” lacks “%2”").arg(text, part);
}

} // namespace gridchase::testing

// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString mismatch = gridchase::testing::mismatchOf(text, part);                       \
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));                                        \
    } while (false)

// Passes if the statement throws an Error whose message holds `part`.
#define VERIFY_REFUSED(statement, part)                                                            \
    VERIFY_CONTAINS(gridchase::testing::errorOf([&] { statement; }), part)
