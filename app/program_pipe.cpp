#include "app/program_pipe.h"

#include "app/headless.h"
#include "core/base/error.h"

#include <QMutex>
#include <QSemaphore>

#include <csignal>
#include <thread>

namespace gridchase {

// The thread cannot be woken from a read, so it shares this and may outlive the window.
struct ProgramPipe::Exchange {
    QMutex mutex;
    ProgramLink* link = nullptr;
    QSemaphore isAnswered;
    QByteArray answer;

    template <class Call>
    void post(const Call& call) {
        const QMutexLocker lock(&mutex);
        if (link != nullptr)
            QMetaObject::invokeMethod(
                link, [to = link, call] { call(*to); }, Qt::QueuedConnection);
    }

    void run(const QByteArray& greeting) {
        try {
            converse(greeting, [this](const QString& line) {
                post([line](ProgramLink& to) { to.receive(line); });
                isAnswered.acquire();
                return answer;
            });
        } catch (const Error& error) {
            qWarning("gridchase: %s", error.what());
        }
        post([](ProgramLink& to) { to.end(); });
    }
};

ProgramPipe::ProgramPipe(ProgramLink& link, const QByteArray& greeting)
    : exchange_(std::make_shared<Exchange>()) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // the window stays when the program has gone
#endif
    exchange_->link = &link;
    QObject::connect(&link, &ProgramLink::answered, [exchange = exchange_](const QByteArray& line) {
        exchange->answer = line;
        exchange->isAnswered.release();
    });
    std::thread(&Exchange::run, exchange_, greeting).detach();
}

ProgramPipe::~ProgramPipe() {
    const QMutexLocker lock(&exchange_->mutex);
    exchange_->link = nullptr;
}

} // namespace gridchase
