#pragma once

#include <QTextBoundaryFinder>

namespace gridchase {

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

} // namespace gridchase
