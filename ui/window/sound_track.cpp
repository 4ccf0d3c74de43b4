#include "ui/window/handlers.h"

#include "core/night/boss.h"
#include "ui/sound/speaker.h"

namespace gridchase {
namespace {

Sound soundOf(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::RatEaten: return Sound::Eat;
    case Event::Kind::PennedRatEaten: return Sound::Penned;
    case Event::Kind::FishEaten: return Sound::Fish;
    case Event::Kind::RatBounced: return Sound::Bounce;
    case Event::Kind::FenceBuilt: return Sound::Build;
    case Event::Kind::FenceCrumbled: return Sound::Crumble;
    case Event::Kind::Won: return Sound::Won;
    case Event::Kind::WaveBegan: return Sound::Squeak;
    case Event::Kind::PenShut: return Sound::PenShut;
    case Event::Kind::Gulped: return Sound::Feast;
    case Event::Kind::Gnawed: return Sound::Gnaw;
    case Event::Kind::CheeseTaken: return Sound::CheeseTaken;
    case Event::Kind::CheeseLost: return Sound::CheeseLost;
    case Event::Kind::CheeseReturned: return Sound::Fish;
    case Event::Kind::CatnipEaten: return Sound::Catnip;
    case Event::Kind::BellTaken: return Sound::Bell;
    case Event::Kind::ChaserBumped: return Sound::Bump;
    case Event::Kind::WaveCalled: return Sound::Whistle;
    case Event::Kind::WaveDiverted: return Sound::Scurry;
    case Event::Kind::CharmActed: return Sound::Charm;
    case Event::Kind::BossEntered: return Sound::BossEntrance;
    case Event::Kind::BossAimed: return Sound::Snort;
    case Event::Kind::BossHit: return Sound::BossHit;
    case Event::Kind::BossBeaten: return Sound::BossBeaten;
    case Event::Kind::Robbed:
    case Event::Kind::Caught:
    case Event::Kind::TimeUp: break;
    }
    return Sound::Caught;
}

std::optional<Music> musicOf(const State& state) {
    if (state.night)
        return state.night->boss && isOnBoard(*state.night->boss) ? Music::Boss : Music::Night;
    switch (state.world) {
    case World::Kitchen: return Music::Kitchen;
    case World::Cellar: return Music::Cellar;
    case World::Garden: return Music::Garden;
    case World::Docks: return Music::Docks;
    case World::Rooftops: return Music::Rooftops;
    case World::None: break;
    }
    return std::nullopt;
}

// It plays only while time runs, so that a game at rest is silent and costs nothing.
std::optional<Music> musicFor(const Play& play, const ReplayViewer& viewer) {
    if (viewer.isRunning())
        return musicOf(viewer.review().state());
    return play.hasGame() && play.isRunning() ? musicOf(play.state()) : std::nullopt;
}

} // namespace

void attachSound(Documents& documents, const ProgressStore& progress,
                 const Preferences& preferences) {
    Play& play = documents.play;
    ReplayViewer& viewer = documents.replay;
    const auto speaker = [&preferences, shared = std::make_shared<Speaker>()]() -> Speaker& {
        shared->setVolume(preferences.muted ? 0 : preferences.volume);
        return *shared;
    };
    const auto refuse = [=] { speaker().play(Sound::Refuse); };
    const auto accompany = [=](const Events& events, bool isEnding) {
        for (const Event& event : events)
            speaker().play(event.kind == Event::Kind::Won && isEnding ? Sound::Ending
                                                                      : soundOf(event.kind),
                           event.count);
    };
    const auto followMusic = [=, &play, &viewer, &preferences] {
        speaker().setMusic(preferences.playsMusic ? musicFor(play, viewer) : std::nullopt);
    };
    QObject::connect(&play, &Play::refused, &play, refuse);
    QObject::connect(&documents.drawing, &DrawingDocument::refused, &play, refuse);
    QObject::connect(&play, &Play::happened, &play, [=, &progress](const Events& events) {
        accompany(events, progress.showsEnding());
    });
    QObject::connect(&viewer, &ReplayViewer::happened, &viewer,
                     [=](const Events& events) { accompany(events, false); });
    QObject::connect(&play, &Play::changed, &play, followMusic);
    QObject::connect(&viewer, &ReplayViewer::changed, &viewer, followMusic);
}

} // namespace gridchase
