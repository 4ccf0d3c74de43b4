#pragma once

#include <QCryptographicHash>
#include <QStringList>

namespace gridchase {

// So many hexadecimal digits that stand for these lines. Game codes and stored files rely on it.
inline QString digestOf(const QStringList& lines, int digits) {
    return QString::fromLatin1(
        QCryptographicHash::hash(lines.join(u'\n').toLatin1(), QCryptographicHash::Md5)
            .toHex()
            .left(digits));
}

} // namespace gridchase
