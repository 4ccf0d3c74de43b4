#pragma once

#include <QCoreApplication>

namespace gridchase {

// The one translation context. Tables mark their strings with QT_TRANSLATE_NOOP("Text", ...).
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace gridchase
