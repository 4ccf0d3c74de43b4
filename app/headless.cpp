#include "app/headless.h"

#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/protocol/interpreter.h"
#include "core/storage/recorder.h"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <limits>

namespace gridchase {

void print(const QByteArray& text) {
    const auto size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Error(QStringLiteral("standard output cannot be written: ") + qt_error_string(errno));
}

void playHeadless(const Request& request) {
    std::optional<Recorder> recorder;
    if (!request.recordPath.isEmpty())
        recorder.emplace(request.recordPath, recordingOf(request.session.value()));
    Interpreter interpreter(request.session.value(), saveGame, [&](const Input& taken) {
        if (recorder)
            recorder->add(taken);
    });
    print(interpreter.greeting(request.notices.isEmpty()
                                   ? QJsonObject()
                                   : QJsonObject{{"notice", request.notices.join(u'\n')}}));

    // Room for a line past the limit in any encoding, so that the interpreter refuses it.
    std::vector<char> line(std::size_t{4} * (Interpreter::longestLine + 2));
    while (std::cin.peek() != std::char_traits<char>::eof()) {
        const bool isWhole = !std::cin.getline(line.data(), std::ssize(line)).fail();
        // By count, since a zero byte must not cut a bad command down to a good one.
        const std::streamsize length = std::cin.gcount() - (std::cin.good() ? 1 : 0);
        if (!isWhole) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        print(interpreter.answer(QString::fromUtf8(line.data(), length)));
    }
}

void replayHeadless(const QString& path) {
    const RecordingFile file = RecordingFile::load(path);
    // Whoever checks a result must know if part of it was taken on trust.
    const bool isResumed = !std::holds_alternative<Options>(file.start());
    const Session end = file.play();
    print(Interpreter(end).greeting({{"resumed", isResumed}, {"code", gameCode(optionsOf(end))}}));
}

} // namespace gridchase
