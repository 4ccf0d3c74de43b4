#pragma once

#include <cstdint>
#include <memory>

class QProcess;

namespace gridchase {

enum class Sound : std::uint8_t { Eat, Penned, Fish, Bounce, Build, Crumble, Refuse, Caught, Won };

// Plays the sound effects, or stays silent where it cannot.
class Speaker {
public:
    Speaker();
    ~Speaker();

    // False if the game was built without Qt Multimedia.
    static bool isAvailable();

    // From 0, which is mute, to 100.
    void setVolume(int percent);
    void play(Sound sound);

private:
    int volume_ = 0;
    std::unique_ptr<QProcess> player_;
};

} // namespace gridchase
