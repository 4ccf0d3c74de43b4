#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/protocol/interpreter.h"
#include "core/strategies/strategy.h"
#include "tests/fuzz/exercise.h"

#include <QTemporaryDir>

using namespace gridchase;
using namespace gridchase::fuzzing;

// The first byte picks the mode and the chasers, and the rest is the program's input.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Map map = parseMap("#######\n#CF..E#\n#..##.#\n#.G..G#\n#######", "fuzz.grid");
    if (size == 0)
        return 0;
    Options options{.mode = modes()[data[0] % modes().size()], .map = map};
    if (data[0] / modes().size() % 2 == 1)
        options.chasers = {&remoteStrategy, &pathStrategy};
    std::optional<Session> start;
    if (!accepts([&] { start = startSession(options); }))
        return 0;
    static const QTemporaryDir folder;
    const QString path = folder.filePath("fuzz.chase");
    HeadlessHost host(*start, path);
    Interpreter interpreter(
        host, [](const Session& session, const QString& /*path*/) { requireSavable(session); });
    interpreter.greeting();
    for (const QString& line : textOf(data + 1, size - 1).split(u'\n')) {
        if (!isQuick(line))
            continue;
        const QByteArray before = savedGameBytes(interpreter.session());
        const QByteArray answer = interpreter.answer(line);
        require(answer.count('\n') == 1, "an answer is one line");
        require(!answer.contains("\"error\":") || savedGameBytes(interpreter.session()) == before,
                "a refused command changes nothing");
    }
    requireSavable(interpreter.session());
    const RecordingFile file = RecordingFile::load(path);
    require(stateFields(file.play()) == stateFields(interpreter.session()),
            "its recording ends where it did");
    return 0;
}
