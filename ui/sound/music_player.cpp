#include "ui/sound/players.h"

#include "ui/sound/audio_output.h"
#include "ui/sound/music_loop.h"

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace gridchase {
namespace {

// A longer buffer would need fewer refills, but would be slower to fall silent.
constexpr std::chrono::milliseconds musicBuffer{120};

// The input ends when the game does, however it went. Leaving from this thread, with no clean-up,
// works even while the audio back end hangs.
[[noreturn]] void takeVolumes(std::atomic<int>& wanted) {
    int volume = 0;
    while (std::cin >> volume && volume >= 0 && volume <= fullVolume)
        wanted = volume;
    if (!std::cin.eof())
        std::_Exit(EXIT_FAILURE);
    wanted = 0;
    std::this_thread::sleep_for(4 * musicBuffer); // for the fade to pass through all buffers
    std::_Exit(EXIT_SUCCESS);
}

} // namespace

void playMusic(Music music, std::chrono::milliseconds from) {
    std::atomic<int> volume = 0;
    std::thread input(takeVolumes, std::ref(volume));
    MusicLoop loop(perform(musicScoreOf(music)), from);
    const AudioOutput output(musicSamplesPerSecond, musicBuffer, [&](std::size_t count) {
        loop.setVolume(volume);
        return loop.read(count);
    });
    if (output.isOpen())
        input.join();
    std::_Exit(EXIT_SUCCESS);
}

} // namespace gridchase
