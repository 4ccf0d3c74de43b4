#pragma once

#include "ui/sound/synthesiser.h"

#include <QtGlobal>

#include <chrono>
#include <functional>

namespace gridchase {

// The system's default audio device, which is open for as long as this lives. It is found anew each
// time, so sound follows a change of device, and begins when a late server does.
class AudioOutput {
public:
    // Gives that many samples. It is called on the device's own thread.
    using Source = std::function<Samples(std::size_t count)>;

    AudioOutput(int sampleRate, std::chrono::milliseconds buffer, Source source);
    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    bool isOpen() const { return device_ != 0; }

private:
    Source source_;
    std::uint32_t device_ = 0;
};

} // namespace gridchase
