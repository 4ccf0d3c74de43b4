#pragma once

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

} // namespace gridchase
