#pragma once

#include "core/base/error.h"

#include <QByteArrayView>

#include <atomic>
#include <cstddef>
#include <span>

// A function that the kit calls. Each is declared again in gridchase/native.py.
//
// Python keeps its global lock during a call, so no other thread can enter or fork meanwhile.
#define GRIDCHASE_EXPORT extern "C" Q_DECL_EXPORT

namespace gridchase {

struct PythonObject;

// The few parts of Python's C interface that we need. The kit hands them over, so that the library
// links to no Python.
struct Python {
    PythonObject* (*makeBytes)(const char*, std::ptrdiff_t);
    void (*setError)(PythonObject* type, const char* message);
    int (*checkSignals)();
    PythonObject* refused;
    PythonObject* gameEnded;
    PythonObject* memoryError;
    PythonObject* runtimeError;
};

// Thrown when a signal's handler has raised an exception, as that of Ctrl+C does.
struct Interrupted {};

// Thrown when a game cannot start or go on.
class GameEnded : public Error {
public:
    using Error::Error;
};

// Anything that Python holds a pointer to, and gives to gridchaseFree in the end.
class Handle {
public:
    Handle() = default;
    virtual ~Handle() = default;
    Q_DISABLE_COPY_MOVE(Handle)
};

// For a handle that changes. A signal's handler runs in the middle of a call, and must not get in.
class Exclusive {
public:
    explicit Exclusive(std::atomic<bool>& isBusy);
    ~Exclusive() { isBusy_ = false; }
    Q_DISABLE_COPY_MOVE(Exclusive)

private:
    std::atomic<bool>& isBusy_;
};

PythonObject* toBytes(QByteArrayView bytes);

// As they lie in memory.
template <class Items>
PythonObject* packed(const Items& items) {
    const auto bytes = std::as_bytes(std::span(items.data(), items.size()));
    return toBytes({bytes.data(), std::ssize(bytes)});
}

// Runs the handlers of signals that have come. Only for the thread that Python called on.
bool isInterrupted();
void throwIfInterrupted();
// Sets the Python exception that goes with the one being handled. ctypes then raises it.
void raiseInPython() noexcept;

template <class Body>
auto guarded(Body body) noexcept -> decltype(body()) {
    try {
        return body();
    } catch (...) {
        raiseInPython();
        return decltype(body())();
    }
}

} // namespace gridchase
