#pragma once

#include "core/error.h"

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

} // namespace gridchase::testing

// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString wholeText = (text);                                                          \
        QVERIFY2(wholeText.contains(part), qPrintable(u'"' + wholeText + u'"'));                   \
    } while (false)

// Passes if the statement throws an Error whose message holds `part`.
#define VERIFY_REFUSED(statement, part)                                                            \
    VERIFY_CONTAINS(gridchase::testing::errorOf([&] { statement; }), part)
