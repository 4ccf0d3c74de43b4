#include "core/protocol/game_copy.h"

#include "core/formats/saved_json.h"

namespace gridchase {
namespace {

constexpr DocumentKind copiedGame{"gridchase-copy", 1};

} // namespace

QString copyText(const Session& session, const std::optional<RunningCommand>& running) {
    const Game* game = std::get_if<Game>(&session);
    if (game == nullptr)
        refuseIn(*optionsOf(session).mode);
    QJsonObject json = gameToJson(*game, Keep::OnlyThePresent);
    if (running)
        json.insert("running", running->toJson());
    return QString::fromUtf8(copiedGame.write(json));
}

GameCopy parseCopy(const QString& text) {
    std::optional<GameCopy> copy;
    copiedGame.read(text, "copy", [&](const Json& json) {
        copy = {gameFromJson(json), std::nullopt};
        if (!json["running"].isMissing())
            copy->running = RunningCommand::fromJson(json["running"]);
    });
    return copy.value();
}

} // namespace gridchase
