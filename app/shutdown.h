#pragma once

#include <QObject>

#include <functional>

namespace gridchase {

// For as long as it lives, calls `save` when the program is about to be ended from outside: by a
// signal, a logout, or the loss of its display. There can be one at a time.
class ShutdownWatch : public QObject {
public:
    explicit ShutdownWatch(std::function<void()> save);
    ~ShutdownWatch() override;
    Q_DISABLE_COPY_MOVE(ShutdownWatch)

private:
    std::function<void()> save_;
};

} // namespace gridchase
