#include "app/library/python.h"

namespace gridchase {
namespace {

Python python;

} // namespace

Exclusive::Exclusive(std::atomic<bool>& isBusy) : isBusy_(isBusy) {
    if (isBusy.exchange(true))
        throw Error(QStringLiteral("This game is in the middle of another call"));
}

PythonObject* toBytes(QByteArrayView bytes) {
    return python.makeBytes(bytes.data(), bytes.size());
}

bool isInterrupted() {
    return python.checkSignals() != 0;
}

void throwIfInterrupted() {
    if (isInterrupted())
        throw Interrupted{};
}

void raiseInPython() noexcept {
    try {
        throw;
    } catch (const Interrupted&) {
        return; // the handler's exception is set already
    } catch (const GameEnded& error) {
        python.setError(python.gameEnded, error.what());
    } catch (const Error& error) {
        python.setError(python.refused, error.what());
    } catch (const std::bad_alloc&) {
        python.setError(python.memoryError, "the game has run out of memory");
    } catch (const std::exception& error) {
        python.setError(python.runtimeError, error.what());
    }
}

GRIDCHASE_EXPORT void gridchaseSetUp(const Python* parts) {
    python = *parts;
}

GRIDCHASE_EXPORT void gridchaseFree(const Handle* handle) {
    delete handle;
}

} // namespace gridchase
