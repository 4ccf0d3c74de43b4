#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/sound/speaker.h"
#include "ui/sound/synthesiser.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <limits>

namespace gridchase::testing {
namespace {

// A shell script in the player's place, which keeps its notes in a file beside it.
class StandInPlayer {
public:
    explicit StandInPlayer(const QByteArray& commands) {
        QFile script(path());
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write("#!/bin/sh\nexec >>\"$0.notes\"\n" + commands + '\n');
        script.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QString path() const { return folder_.filePath("player"); }

    QByteArray notes() const { return bytesIn(path() + ".notes"); }

private:
    QTemporaryDir folder_;
};

int peakOf(const Samples& samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max<int>(-lowest, highest);
}

bool isRunning(const QString& processId) {
    return QProcess::execute("sh", {"-c", "kill -0 $0 2>&-", processId}) == 0;
}

void playEverySound(Speaker& speaker) {
    for (std::size_t sound = 0; sound < soundCount; ++sound)
        speaker.play(static_cast<Sound>(sound));
}

} // namespace

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void effectIsShortAudibleAndFreeOfClicks_data() {
        QTest::addColumn<int>("sound");
        for (int sound = 0; std::cmp_less(sound, soundCount); ++sound)
            QTest::addRow("%d", sound) << sound;
    }

    void effectIsShortAudibleAndFreeOfClicks() {
        constexpr int fullScale = std::numeric_limits<Samples::value_type>::max();
        QFETCH(const int, sound);
        const Samples samples = synthesise(tuneOf(static_cast<Sound>(sound)), fullVolume);
        QVERIFY(!samples.empty() && samples.size() < samplesPerSecond);
        QVERIFY(peakOf(samples) > fullScale / 20);
        QVERIFY(peakOf(samples) < fullScale / 2);
        QCOMPARE(samples.front(), 0);
        QCOMPARE(samples.back(), 0);
        const auto jumps = [](int one, int next) { return std::abs(next - one) > fullScale / 10; };
        QVERIFY(std::ranges::adjacent_find(samples, jumps) == samples.end());
    }

    void volumeScalesTheEffect() {
        const Tune tune = tuneOf(Sound::Won);
        QCOMPARE(peakOf(synthesise(tune, 0)), 0);
        QVERIFY(peakOf(synthesise(tune, 10)) > 0);
        QVERIFY(peakOf(synthesise(tune, 50)) < peakOf(synthesise(tune, fullVolume)) / 2);
    }

    void floodIsThinnedWithoutHidingOtherEffects() {
        SoundThrottle throttle;
        const SoundThrottle::Clock::time_point start(std::chrono::hours(1));
        int admitted = 0;
        for (int rat = 0; rat < 10'000; ++rat)
            admitted += throttle.admits(Sound::Bounce, start) ? 1 : 0;
        QCOMPARE(admitted, 1);
        QVERIFY(throttle.admits(Sound::Caught, start));
        QVERIFY(throttle.admits(Sound::Bounce, start + SoundThrottle::shortestGap));
    }

    void playerHearsOneLineForEachAudibleEffect() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        const StandInPlayer player("echo started; exec cat");
        Speaker speaker(player.path());
        speaker.play(Sound::Won);
        speaker.setVolume(70);
        speaker.play(Sound::Eat);
        speaker.setVolume(0);
        speaker.play(Sound::Caught);
        speaker.setVolume(1000);
        speaker.play(Sound::Fish);
        QTRY_COMPARE(player.notes(), "started\n0 70\n2 100\n");
    }

    void anOldPlayerIsReplacedSoThatSoundFollowsTheDevice() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        using namespace std::chrono_literals;
        const StandInPlayer player("while read effect; do echo $$; done");
        Speaker speaker(player.path());
        speaker.setVolume(70);
        const Speaker::Clock::time_point start(1h);
        QByteArrayList heardBy;
        for (const std::chrono::seconds after : {0s, 9s, 10s, 11s, 60s}) {
            speaker.play(Sound::Eat, start + after);
            QTRY_COMPARE(player.notes().count('\n'), heardBy.size() + 1);
            heardBy.append(player.notes().trimmed().split('\n').last());
        }
        QVERIFY(heardBy[0] == heardBy[1] && heardBy[1] == heardBy[2]);
        QVERIFY(heardBy[2] != heardBy[3] && heardBy[3] != heardBy[4]);
    }

    void playerThatHangsEndsWithTheSpeaker() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        const StandInPlayer player("printf $$; exec sleep 600");
        {
            Speaker speaker(player.path());
            speaker.setVolume(fullVolume);
            playEverySound(speaker);
            QTRY_VERIFY(!player.notes().isEmpty());
            QVERIFY(isRunning(player.notes()));
        }
        QVERIFY(!isRunning(player.notes()));
    }

    void missingPlayerIsSilent_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("not built") << QString();
        QTest::newRow("removed") << "no/such/player";
    }

    void missingPlayerIsSilent() {
        QFETCH(const QString, path);
        QTest::failOnWarning(QRegularExpression("."));
        Speaker speaker(path);
        speaker.setVolume(fullVolume);
        speaker.play(Sound::Eat);
        QCoreApplication::processEvents();
        playEverySound(speaker);
    }

    void realPlayerEndsWithItsInput_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::newRow("nothing") << QByteArray() << EXIT_SUCCESS;
        QTest::newRow("a mute effect") << QByteArray("0 0\n") << EXIT_SUCCESS;
        QTest::newRow("no such effect") << QByteArray("99 0\n") << EXIT_FAILURE;
        QTest::newRow("too loud") << QByteArray("0 101\n") << EXIT_FAILURE;
        QTest::newRow("not numbers") << QByteArray("purr\n") << EXIT_FAILURE;
    }

    void realPlayerEndsWithItsInput() {
        if (!Speaker::isAvailable())
            QSKIP("Built without Qt Multimedia");
        QFETCH(const QByteArray, input);
        QProcess player;
        player.start(QStandardPaths::findExecutable(
            "gridchase-sound", {QCoreApplication::applicationDirPath() + "/../.."}));
        player.write(input);
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitStatus(), QProcess::NormalExit);
        QTEST(player.exitCode(), "status");
    }
};

const Suite<SpeakerTest> speakerSuite;

} // namespace gridchase::testing

#include "speaker_test.moc"
