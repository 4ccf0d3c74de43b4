#include "core/formats/map_file.h"
#include "core/protocol/interpreter.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

namespace {

// An hour's wait or thousands of rats are valid, but only slow the fuzzer down.
bool isSlow(const QString& line) {
    constexpr int longestWaitMs = 10'000;
    constexpr int mostRats = 200;
    const QStringList words = line.simplified().toLower().split(u' ');
    const int number = words.last().toInt();
    return words.first() == u"wait"
               ? number > longestWaitMs && number <= Interpreter::longestWaitMs
               : words.contains(u"rats") && number > mostRats && number <= limits::rats;
}

} // namespace

// The first byte picks the mode, and the rest is the program's input.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Map map = parseMap("#######\n#CF..E#\n#..##.#\n#....G#\n#######", "fuzz.grid");
    if (size == 0)
        return 0;
    Interpreter interpreter(
        Game(Options{.mode = modes()[data[0] % modes().size()], .map = map}),
        [](const Progress& progress, const QString& /*path*/) { requireSavable(Game(progress)); });
    interpreter.greeting();
    for (const QString& line : textOf(data + 1, size - 1).split(u'\n')) {
        if (isSlow(line))
            continue;
        const Progress before = interpreter.game().progress();
        const QByteArray answer = interpreter.answer(line);
        require(answer.count('\n') == 1, "an answer is one line");
        require(!answer.contains("\"error\":") || interpreter.game().progress() == before,
                "a refused command changes nothing");
    }
    requireSavable(interpreter.game());
    return 0;
}
