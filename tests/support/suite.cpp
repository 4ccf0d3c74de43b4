#include "tests/support/suite.h"

namespace gridchase::testing {

std::vector<SuiteEntry>& allSuites() {
    static std::vector<SuiteEntry> suites;
    return suites;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1).remove(u'_') : QString();
    int ran = 0;
    int failed = 0;
    for (const SuiteEntry& suite : allSuites()) {
        const QString name = QString(suite.type->className()).section(u':', -1);
        if (wanted.isEmpty() || name.compare(wanted, Qt::CaseInsensitive) == 0) {
            failed += QTest::qExec(suite.make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical() << "No such suite:" << wanted;
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace gridchase::testing
