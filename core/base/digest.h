#pragma once

#include <QCryptographicHash>
#include <QStringList>

namespace gridchase {

// So many hexadecimal digits that stand for these lines. Game codes and stored files rely on it.
inline QString digestOf(const QStringList& lines, int digits) {
    // Line by line, since to join those of a large map takes longer than to digest them.
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (int index = 0; index < lines.size(); ++index)
        hash.addData((index > 0 ? "\n" : "") + lines[index].toLatin1());
    return QString::fromLatin1(hash.result().toHex().left(digits));
}

} // namespace gridchase
