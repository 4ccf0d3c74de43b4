#pragma once

#include "ui/play/program_link.h"

#include <memory>

namespace gridchase {

// Joins standard input and output to the window. A thread does the waiting, so that a program that
// stops reading or writing never stops the window.
class ProgramPipe {
public:
    ProgramPipe(ProgramLink& link, const QByteArray& greeting);
    ~ProgramPipe();
    Q_DISABLE_COPY_MOVE(ProgramPipe)

private:
    struct Exchange;

    std::shared_ptr<Exchange> exchange_;
};

} // namespace gridchase
