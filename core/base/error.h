#pragma once

#include "core/base/shortening.h"
#include "core/base/text.h"

#include <QString>

#include <stdexcept>

namespace gridchase {

// A refusal, worded for the player. Whatever throws it has changed nothing.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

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

} // namespace gridchase
