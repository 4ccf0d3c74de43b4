#include "core/formats/saved_game.h"

#include "core/formats/files.h"
#include "core/formats/saved_json.h"
#include "core/formats/value_json.h"
#include "core/modes/modes.h"

namespace gridchase {
namespace {

constexpr DocumentKind savedGame{"gridchase-game", 2};

QByteArray bytesKeeping(const Session& session, Keep keep) {
    if (const Game* game = std::get_if<Game>(&session))
        return savedGame.write(gameToJson(*game, keep));
    return savedGame.write(
        editorToJson(std::get<Editor>(session), keep == Keep::Everything ? savedSteps : 0));
}

Session sessionFromJson(const Json& json) {
    if (json["version"].number(1, savedGame.version) > 1)
        return json["drawing"].isMissing() ? Session(gameFromJson(json)) : editorFromJson(json);
    const Json first = json["states"].list(1, mostVersion1States).first();
    const bool isGame = parseMode(first["options"]["mode"].text(longestName))->isGame();
    return isGame ? Session(gameFromVersion1(json)) : editorFromVersion1(json);
}

} // namespace

QByteArray savedGameBytes(const Session& session) {
    const QByteArray bytes = bytesKeeping(session, Keep::Everything);
    return bytes.size() <= limits::savedGameBytes ? bytes
                                                  : bytesKeeping(session, Keep::OnlyThePresent);
}

Session parseSavedGame(const QString& text, const QString& path) {
    std::optional<Session> session;
    savedGame.read(text, path, [&](const Json& json) { session = sessionFromJson(json); });
    return session.value();
}

void saveGame(const Session& session, const QString& path) {
    const QByteArray bytes = savedGameBytes(session);
    if (bytes.size() > limits::savedGameBytes)
        refuseToSave(path, Text::tr("it would be too large to load"));
    writeAtomically(path, bytes);
}

Session loadPlayersGame(const QString& path) {
    Session session = loadGame(path);
    if (Game* game = std::get_if<Game>(&session))
        game->markAsFromFile();
    return session;
}

Session loadGame(const QString& path) {
    return parseSavedGame(readText(path, limits::savedGameBytes), path);
}

} // namespace gridchase
