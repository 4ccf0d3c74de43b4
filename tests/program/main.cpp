#include "tests/program/score_writer.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

using namespace gridchase::testing;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == scoreWriterOption)
        return writeScores(arguments.value(2), arguments.value(3));
    return runSuites(arguments);
}
