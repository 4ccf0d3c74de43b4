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

void attachSound(Context& context) {
    const auto sound = [&context, speaker = std::make_shared<Speaker>()](Sound effect) {
        speaker->setVolume(context.preferences.muted ? 0 : context.preferences.volume);
        speaker->play(effect);
    };
    QObject::connect(&context.play, &Play::refused, &context.play, [=] { sound(Sound::Refuse); });
    QObject::connect(&context.play, &Play::happened, &context.play, [=](const Events& events) {
        for (const Event& event : events)
            sound(soundOf(event.kind));
    });
}

} // namespace gridchase
