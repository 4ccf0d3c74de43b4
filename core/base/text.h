#pragma once

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QStringList>
#include <QTextBoundaryFinder>

namespace gridchase {

// The one translation context. Tables mark their strings with QT_TRANSLATE_NOOP("Text", ...).
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

// The start of the text, up to this many QChars, without cutting an emoji or an accent off its
// base.
inline QString shortened(const QString& text, qsizetype longest) {
    if (text.size() <= longest)
        return text;
    // Only the text near the cut matters, and the whole may be megabytes.
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text.left(longest + 2));
    letters.setPosition(longest);
    return text.left(letters.isAtBoundary() ? longest : letters.toPreviousBoundary());
}

// A user's text, made safe to repeat in a one-line message.
inline QString oneLine(QString text) {
    for (QChar& letter : text)
        if (letter.category() == QChar::Other_Control)
            letter = QChar::ReplacementCharacter;
    return text;
}

// The same, cut short if it is long.
inline QString excerpt(const QString& text, int longest = 40) {
    return oneLine(text.size() > longest ? shortened(text, longest) + QChar(u'…') : text);
}

// So many hexadecimal digits that stand for these lines. Game codes and stored files rely on it.
inline QString digestOf(const QStringList& lines, int digits) {
    // Line by line, since to join those of a large map takes longer than to digest them.
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (int index = 0; index < lines.size(); ++index)
        hash.addData((index > 0 ? "\n" : "") + lines[index].toLatin1());
    return QString::fromLatin1(hash.result().toHex().left(digits));
}

} // namespace gridchase
