#pragma once

#include "core/game/input_log.h"

namespace gridchase {

// Follows the inputs that a program's commands come to, and goes back when the program does.
class Witness {
public:
    Witness() = default;
    virtual ~Witness() = default;
    Q_DISABLE_COPY_MOVE(Witness)

    virtual void add(const QList<Input>& taken) = 0;
    virtual const InputLog& inputs() const = 0;
    // To what inputs() gave at some time.
    virtual void goBackTo(const InputLog& earlier) = 0;
};

} // namespace gridchase
