#include "ui/sound/players.h"

#include "ui/sound/synthesiser.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace gridchase {
namespace {

// Counted for each effect alone, so that a flood of one never crowds out another. A feast at its
// fastest keeps six busy.
constexpr qsizetype mostVoices = 8;

// Time for the device to open and to play out what it has buffered.
constexpr std::chrono::milliseconds deviceDelay{400};

// Each effect has a stream of its own, which the system mixes, so nothing is open at rest.
void startVoice(QObject& voices, Sound sound, int volume, int step) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    const QString effect = QString::number(static_cast<int>(sound));
    if (device.isNull() || voices.findChildren<QAudioSink*>(effect).size() >= mostVoices)
        return;
    const Samples samples = synthesise(tuneOf(sound, step), volume);
    const QAudioFormat format = monoFormat(samplesPerSecond);
    const qint32 bytes = format.bytesForFrames(static_cast<qint32>(samples.size()));

    auto* voice = new QAudioSink(device, format, &voices);
    voice->setObjectName(effect);
    auto* source = new QBuffer(voice);
    source->setData(reinterpret_cast<const char*>(samples.data()), bytes);
    source->open(QIODevice::ReadOnly);
    voice->start(source);

    const std::chrono::microseconds length(format.durationForBytes(bytes));
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(length) + deviceDelay, voice,
                       [voice] {
                           voice->stop();
                           voice->deleteLater();
                       });
}

// The input ends when the game does, however it went. Leaving from this thread, with no clean-up,
// works even while the audio back end hangs.
[[noreturn]] void obeyInput(QObject& voices) {
    std::size_t sound = 0;
    int volume = 0;
    int step = 0;
    while (std::cin >> sound >> volume >> step && sound < soundCount && volume >= 0 &&
           volume <= fullVolume)
        QMetaObject::invokeMethod(&voices, [&voices, sound, volume, step] {
            startVoice(voices, static_cast<Sound>(sound), volume, step);
        });
    std::_Exit(std::cin.eof() ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace

int playEffects() {
    QObject voices;
    std::thread(obeyInput, std::ref(voices)).detach();
    return QCoreApplication::exec();
}

} // namespace gridchase
