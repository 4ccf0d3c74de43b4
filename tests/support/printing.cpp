#include "tests/support/printing.h"

#include <QByteArrayList>

namespace gridchase {

char* toString(Cell cell) {
    return qstrdup(qPrintable(describe(cell)));
}

char* toString(Size size) {
    return qstrdup(qPrintable(describe(size)));
}

char* toString(Direction direction) {
    return qstrdup(nameOf(direction));
}

char* toString(Status status) {
    return qstrdup(statusNames.at(static_cast<std::size_t>(status)));
}

char* toString(const Grid& grid) {
    return qstrdup(grid.rows().join('/').constData());
}

} // namespace gridchase
