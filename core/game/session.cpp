#include "core/game/session.h"

#include "core/base/functional.h"

namespace gridchase {

Session startSession(const Start& start) {
    return std::visit<Session>(Cases{
                                   [](const Options& options) {
                                       return options.mode->isGame() ? Session(Game(options))
                                                                     : Session(Editor(options));
                                   },
                                   [](const Attempt& attempt) { return Game(attempt); },
                                   [](const Editor& editor) { return editor; },
                               },
                               start);
}

Outcome submit(Session& session, const Input& input) {
    return std::visit([&](auto& receiver) { return receiver.submit(input); }, session);
}

void searchForPar(Session& session) {
    if (Game* game = std::get_if<Game>(&session))
        game->searchForPar();
}

const Options& optionsOf(const Session& session) {
    const Game* game = std::get_if<Game>(&session);
    return game != nullptr ? game->state().options : std::get<Editor>(session).drawing().options;
}

Options boardOptionsOf(const Session& session) {
    const Editor* editor = std::get_if<Editor>(&session);
    return editor != nullptr ? optionsOf(editor->drawing()) : optionsOf(session);
}

const Grid& gridOf(const Session& session) {
    const Game* game = std::get_if<Game>(&session);
    return game != nullptr ? game->state().grid : std::get<Editor>(session).drawing().map.grid;
}

Recording recordingOf(const Session& session) {
    if (const Game* game = std::get_if<Game>(&session))
        return game->run().isCutShort ? Recording{game->attempt()} : game->run();
    const auto& editor = std::get<Editor>(session);
    const Options& options = editor.drawing().options;
    return editor == Editor(options) ? Recording{options} : Recording{editor};
}

} // namespace gridchase
