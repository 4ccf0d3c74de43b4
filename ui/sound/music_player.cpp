#include "ui/sound/players.h"

#include "ui/sound/music_loop.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace gridchase {
namespace {

// A longer buffer would need fewer refills, but would be slower to fall silent.
constexpr std::chrono::milliseconds musicBuffer{300};
constexpr std::chrono::milliseconds refillGap{60};

struct MusicRequests {
    std::atomic<int> volume = 0;
    std::atomic<bool> haveEnded = false;
};

// The input ends when the game does, however it went. Leaving from this thread, with no clean-up,
// works even while the audio back end hangs.
[[noreturn]] void takeMusicRequests(MusicRequests& orders) {
    constexpr std::chrono::seconds longestFade{1};
    int volume = 0;
    while (std::cin >> volume && volume >= 0 && volume <= fullVolume)
        orders.volume = volume;
    if (!std::cin.eof())
        std::_Exit(EXIT_FAILURE);
    orders.volume = 0;
    orders.haveEnded = true;
    std::this_thread::sleep_for(longestFade);
    std::_Exit(EXIT_SUCCESS);
}

// Sleeps between refills, since in an event loop Qt's own timer would wake it 50 times a second.
void streamMusic(QAudioSink& sink, MusicLoop& loop, const MusicRequests& orders) {
    const QAudioFormat format = sink.format();
    sink.setBufferSize(format.bytesForDuration(std::chrono::microseconds(musicBuffer).count()));
    QIODevice* stream = sink.start();
    std::chrono::milliseconds fadedFor{0};
    while (stream && sink.state() != QAudio::StoppedState && fadedFor <= musicBuffer) {
        loop.setVolume(orders.volume);
        const auto room = static_cast<qint32>(std::max<qsizetype>(sink.bytesFree(), 0));
        const Samples samples = loop.read(format.framesForBytes(room));
        if (!samples.empty())
            stream->write(reinterpret_cast<const char*>(samples.data()),
                          format.bytesForFrames(static_cast<qint32>(samples.size())));
        if (orders.haveEnded && loop.isSilent())
            fadedFor += refillGap;
        std::this_thread::sleep_for(refillGap);
        QCoreApplication::processEvents();
    }
}

} // namespace

void playMusic(Music music, std::chrono::milliseconds from) {
    MusicRequests orders;
    std::thread(takeMusicRequests, std::ref(orders)).detach();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        std::_Exit(EXIT_SUCCESS);
    MusicLoop loop(perform(musicScoreOf(music)), from);
    QAudioSink sink(device, monoFormat(musicSamplesPerSecond));
    streamMusic(sink, loop, orders);
    std::_Exit(EXIT_SUCCESS);
}

} // namespace gridchase
