#pragma once

#include <QByteArray>
#include <QString>

namespace gridchase::testing {

// Empty if the file cannot be read.
QByteArray bytesIn(const QString& path);

// Gives the path back, for use in an expression.
QString putFile(const QString& path, const QByteArray& bytes);

// A file in tests/samples.
QString samplePath(const QString& name);

} // namespace gridchase::testing
