#include "ui/window/sound_track.h"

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
    case Event::Kind::Caught:
    case Event::Kind::TimeUp: break;
    }
    return Sound::Caught;
}

} // namespace

void attachSound(Play& play, DrawingDesk& desk, ReplayViewer& viewer,
                 const Preferences& preferences) {
    const auto sound = [&preferences, speaker = std::make_shared<Speaker>()](Sound effect) {
        speaker->setVolume(preferences.muted ? 0 : preferences.volume);
        speaker->play(effect);
    };
    const auto refuse = [=] { sound(Sound::Refuse); };
    const auto accompany = [=](const Events& events) {
        for (const Event& event : events)
            sound(soundOf(event.kind));
    };
    QObject::connect(&play, &Play::refused, &play, refuse);
    QObject::connect(&desk, &DrawingDesk::refused, &desk, refuse);
    QObject::connect(&play, &Play::happened, &play, accompany);
    QObject::connect(&viewer, &ReplayViewer::happened, &viewer, accompany);
}

} // namespace gridchase
