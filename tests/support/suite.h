#pragma once

#include <QObject>
#include <QTest>

#include <memory>
#include <vector>

namespace gridchase::testing {

// The test classes of a folder share one program, which builds far faster than one each. A class
// joins by defining `const Suite<FooTest> fooSuite;` in foo_test.cpp.
struct SuiteEntry {
    const QMetaObject* type;
    std::unique_ptr<QObject> (*make)();
};

std::vector<SuiteEntry>& allSuites();

template <class Test>
struct Suite {
    Suite() noexcept {
        allSuites().push_back({&Test::staticMetaObject, []() -> std::unique_ptr<QObject> {
                                   return std::make_unique<Test>();
                               }});
    }
};

// Runs the suite that the first argument names, such as foo_test, with the other arguments going
// to QtTest. With no argument it runs them all.
int runSuites(QStringList arguments);

} // namespace gridchase::testing
