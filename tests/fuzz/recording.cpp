#include "core/formats/recording_file.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = textOf(data, size);
    std::optional<RecordingFile> file;
    if (!accepts([&] { file.emplace(text, "fuzz.chase"); }))
        return 0;
    const Options* options = std::get_if<Options>(&file->start());
    const QStringList lines = QString(text).replace(u'\r', u'\n').split(u'\n');
    if (options == nullptr || !isQuick(*options) ||
        !std::ranges::all_of(lines, [](const QString& line) { return isQuick(line); }))
        return 0;

    std::optional<Session> end;
    if (!accepts([&] { end = file->play(); }))
        return 0;
    requireSavable(*end);
    if (const Game* game = std::get_if<Game>(&*end)) {
        const Timeline watched = std::get<Playback>(file->playToWatch()).timeline;
        RouteCache routes;
        require(watched.stateAt(watched.last(), routes) == game->state(),
                "watching ends where checking does");
        const Recording& run = game->run();
        const Session again =
            RecordingFile(recordingHead(run.start) + run.inputs.text(), "run.chase").play();
        require(std::get<Game>(again).state() == game->state(), "a run plays again as it was");
    }
    return 0;
}
