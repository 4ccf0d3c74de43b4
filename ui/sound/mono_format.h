#pragma once

#include <QAudioFormat>

namespace gridchase {

// The format of Samples.
inline QAudioFormat monoFormat(int sampleRate) {
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace gridchase
