#include "ui/sound/audio_output.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <bit>
#include <cstring>
#include <utility>

namespace gridchase {

AudioOutput::AudioOutput(int sampleRate, std::chrono::milliseconds buffer, Source source)
    : source_(std::move(source)) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Gridchase");
    if (SDL_Init(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec format{};
    format.freq = sampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 1;
    format.samples = std::bit_ceil(static_cast<Uint16>(buffer.count() * sampleRate / 1000));
    format.userdata = &source_;
    format.callback = [](void* from, Uint8* stream, int bytes) {
        const Samples samples = (*static_cast<Source*>(from))(bytes / sizeof(Samples::value_type));
        std::memcpy(stream, samples.data(), bytes);
    };
    device_ = SDL_OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
    SDL_PauseAudioDevice(device_, SDL_FALSE);
}

AudioOutput::~AudioOutput() {
    SDL_Quit();
}

} // namespace gridchase
