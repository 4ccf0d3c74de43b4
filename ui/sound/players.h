#pragma once

#include "ui/sound/sound.h"

#include <QAudioFormat>

#include <chrono>

namespace gridchase {

// The format of Samples.
inline QAudioFormat monoFormat(int sampleRate) {
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

// Plays an effect for each line of the input, "SOUND VOLUME STEP", and ends the program with it.
int playEffects();

// Loops the piece at the volume that the input last gave. Fades out and ends the program when the
// input ends, or at once if there is nothing to play on.
[[noreturn]] void playMusic(Music music, std::chrono::milliseconds from);

} // namespace gridchase
