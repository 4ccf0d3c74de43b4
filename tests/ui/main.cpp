#include "tests/support/suite.h"
#include "ui/settings/appearance.h"

#include <QApplication>

int main(int argc, char** argv) {
    // The tests read English, whatever the system speaks.
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    gridchase::applyStyle();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return gridchase::testing::runSuites(QApplication::arguments());
}
