#include "core/formats/map_file.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const char* name : {"fuzz.grid", "fuzz.lay"}) {
        Map map;
        if (!accepts([&] { map = parseMap(textOf(data, size), name); }))
            continue;
        Map again = parseMap(mapLines(map).join(u'\n'), "again.grid");
        again.name = map.name;
        require(again == map, "a written map reads back the same");
        outOfReach(map);

        const Options options{.mode = modes()[size % modes().size()], .map = map};
        if (std::optional<Session> session;
            isQuick(options) && accepts([&] { session = startSession(options); }))
            playBriefly(session.value());
    }
    return 0;
}
