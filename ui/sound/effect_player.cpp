#include "ui/sound/players.h"

#include "ui/sound/audio_output.h"
#include "ui/sound/effect_mixer.h"

#include <QCoreApplication>
#include <QTimer>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <thread>

namespace gridchase {
namespace {

// The device is closed after a silence, so that nothing wakes up at rest.
class EffectPlayer : public QObject {
public:
    EffectPlayer() {
        constexpr std::chrono::seconds lull{4}; // longer than any effect
        closer_.setSingleShot(true);
        closer_.setInterval(lull);
        closer_.callOnTimeout([this] { output_.reset(); });
    }

    void play(Sound sound, int volume, int step) {
        constexpr std::chrono::milliseconds buffer{20};
        if (!output_) {
            output_.emplace(samplesPerSecond, buffer,
                            [this](std::size_t count) { return mixer_.read(count); });
            closer_.start(); // if it has failed, it is tried again after that
        }
        if (!output_->isOpen())
            return;
        mixer_.add(sound, synthesise(tuneOf(sound, step), volume));
        closer_.start();
    }

private:
    EffectMixer mixer_;
    std::optional<AudioOutput> output_;
    QTimer closer_;
};

// The input ends when the game does, however it went. Leaving from this thread, with no clean-up,
// works even while the audio back end hangs.
[[noreturn]] void obeyInput(EffectPlayer& player) {
    std::size_t sound = 0;
    int volume = 0;
    int step = 0;
    while (std::cin >> sound >> volume >> step && sound < soundCount && volume >= 0 &&
           volume <= fullVolume)
        QMetaObject::invokeMethod(&player, [&player, sound, volume, step] {
            player.play(static_cast<Sound>(sound), volume, step);
        });
    std::_Exit(std::cin.eof() ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace

int playEffects() {
    EffectPlayer player;
    std::thread(obeyInput, std::ref(player)).detach();
    return QCoreApplication::exec();
}

} // namespace gridchase
