#include "app/system.h"

#include <QTextStream>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace gridchase {
namespace {

// A negative descriptor is a stream that leads nowhere.
HANDLE handleOf(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle
    return descriptor < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

bool leadsSomewhere(std::FILE* stream) {
    return GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

// gridchase.exe is a windowed program. It gets its caller's pipes, but not the terminal.
void borrowCallersTerminal() {
    if ((leadsSomewhere(stdout) && leadsSomewhere(stderr)) ||
        AttachConsole(ATTACH_PARENT_PROCESS) == FALSE)
        return;
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (!leadsSomewhere(stream))
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", "r+b", stream);
}

// What is typed, as UTF-8. Read as bytes, it would lose all letters but those of ASCII.
class TerminalInput : public std::streambuf {
    int_type underflow() override {
        constexpr wchar_t ctrlZ = 0x1a; // ends the input
        std::array<wchar_t, 4096> typed{};
        DWORD count = 0;
        ReadConsoleW(handleOf(stdin), typed.data(), DWORD{typed.size()}, &count, nullptr);
        if (count == 0 || typed.front() == ctrlZ)
            return traits_type::eof();
        line_ = QString::fromWCharArray(typed.data(), count).toUtf8();
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    QByteArray line_;
};

std::function<void()> saveAndWait;

// Windows calls this on a thread of its own, and ends the program when it returns.
BOOL WINAPI saveBeforeEnding(DWORD /*event*/) {
    saveAndWait();
    return FALSE;
}

} // namespace

void openStandardStreams() {
    borrowCallersTerminal();
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (leadsSomewhere(stream))
            _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, it is written a byte at a time, which a terminal cannot put together as UTF-8.
    if (isTerminal(stderr))
        std::setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
    if (isTerminal(stdin)) {
        std::ios::sync_with_stdio(false); // any later, it would put its own buffer back
        std::cin.rdbuf(new TerminalInput);
    }
    if (isTerminal(stdout) || isTerminal(stderr)) {
        static const UINT callersCodePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        std::atexit([] { SetConsoleOutputCP(callersCodePage); });
    }
}

void reportFailure(const QString& message) {
    openStandardStreams();
    if (leadsSomewhere(stderr))
        QTextStream(stderr) << "gridchase: " << message << '\n';
    else if (!leadsSomewhere(stdout)) // started from the desktop, as by dropping a file on it
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Gridchase", MB_ICONERROR);
}

// Windows always has a display, and Qt finds the system's fonts only through it.
void prepareToDrawWithoutDisplay() {}

void watchEndingSignals(QObject& owner, const std::function<void()>& save) {
    saveAndWait = [&owner, save] {
        QMetaObject::invokeMethod(&owner, save, Qt::BlockingQueuedConnection);
    };
    SetConsoleCtrlHandler(saveBeforeEnding, TRUE);
}

void stopWatchingEndingSignals() {
    SetConsoleCtrlHandler(saveBeforeEnding, FALSE);
}

} // namespace gridchase
