#include "core/formats/saved_game.h"

#include "core/formats/files.h"
#include "core/formats/state_json.h"

namespace gridchase {
namespace {

constexpr DocumentKind savedGame{"gridchase-game", 1};

// Nothing if the states alone would not fit in a file that we can read back.
std::optional<QByteArray> bytesWithSteps(const Progress& progress, int steps) {
    const History& history = progress.history;
    const int first = std::max(0, history.position() - steps);
    const int last = std::min(history.last(), history.position() + steps);
    QJsonArray states;
    for (int index = first; index <= last; ++index)
        states.append(stateToJson(history.states()[index],
                                  index == first ? nullptr : &history.states()[index - 1]));
    const QByteArray bytes = savedGame.write({{"states", states},
                                              {"current", history.position() - first},
                                              {"spareMs", progress.spareMs},
                                              {"assisted", progress.assisted}});
    return bytes.size() <= limits::savedGameBytes || steps == 0 ? std::optional(bytes)
                                                                : std::nullopt;
}

// How many steps each way can be kept before their pieces and rows outgrow a quick save.
int affordableSteps(const History& history) {
    constexpr std::int64_t mostItems = 200'000;
    const auto itemsOf = [&](int index) -> std::int64_t {
        if (index < 1 || index > history.last())
            return 0;
        const State& state = history.states()[index];
        const State& before = history.states()[index - 1];
        return (state.rats != before.rats ? state.rats.size() : 0) +
               (state.fish != before.fish ? state.fish.size() / 4 : 0) +
               (state.grid != before.grid ? state.grid.height() / 4 : 0) + state.chasers.size() * 8;
    };
    std::int64_t items = 0;
    int steps = 0;
    for (; steps < savedSteps && items < mostItems; ++steps)
        items += itemsOf(history.position() - steps) + itemsOf(history.position() + steps + 1);
    return steps;
}

} // namespace

QByteArray savedGameBytes(const Progress& progress) {
    for (int steps = affordableSteps(progress.history);; steps /= 4)
        if (const std::optional<QByteArray> bytes = bytesWithSteps(progress, steps))
            return *bytes;
}

Progress parseSavedGame(const QString& text, const QString& path) {
    Progress progress{History(State{})};
    savedGame.read(text, path, [&](const Json& json) {
        QList<State> states;
        for (const Json& item : json["states"].list(1, 2 * savedSteps + 1)) {
            const State state = stateFromJson(item, states.isEmpty() ? nullptr : &states.last());
            if (!states.isEmpty() &&
                (state.mode().isTimed || state.options.mode != states.first().options.mode))
                json["states"].fail();
            states.append(state);
        }
        const int current = json["current"].number(0, static_cast<int>(states.size()) - 1);
        progress = {History(states, current), json["spareMs"].number(0, tickMs - 1),
                    json["assisted"].flag()};
    });
    return progress;
}

void saveGame(const Progress& progress, const QString& path) {
    const QByteArray bytes = savedGameBytes(progress);
    if (bytes.size() > limits::savedGameBytes)
        refuseToSave(path, Text::tr("it would be too large to load"));
    writeAtomically(path, bytes);
}

Progress loadGame(const QString& path) {
    return parseSavedGame(readText(path, limits::savedGameBytes), path);
}

} // namespace gridchase
