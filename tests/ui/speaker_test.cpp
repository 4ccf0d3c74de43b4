#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/sound/effect_mixer.h"
#include "ui/sound/speaker.h"
#include "ui/sound/synthesiser.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <limits>
#include <span>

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

QString realPlayerPath() {
    return QStandardPaths::findExecutable("gridchase-sound",
                                          {QCoreApplication::applicationDirPath() + "/../.."});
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
        QTest::addColumn<int>("step");
        for (int sound = 0; std::cmp_less(sound, soundCount); ++sound)
            QTest::addRow("%d", sound) << sound << 0;
        for (const int step : {highestStep / 2, highestStep})
            QTest::addRow("feast %d", step) << static_cast<int>(Sound::Feast) << step;
    }

    void effectIsShortAudibleAndFreeOfClicks() {
        constexpr int fullScale = std::numeric_limits<Samples::value_type>::max();
        QFETCH(const int, sound);
        QFETCH(const int, step);
        const Samples samples = synthesise(tuneOf(static_cast<Sound>(sound), step), fullVolume);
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

    void feastClimbsAScaleAndStaysAtTheTop() {
        const auto pitchAt = [](int step) { return tuneOf(Sound::Feast, step).notes.back().pitch; };
        for (int step = 1; step < highestStep; ++step)
            QVERIFY(pitchAt(step + 1) > pitchAt(step));
        QCOMPARE(pitchAt(1000), pitchAt(highestStep));
        QCOMPARE(pitchAt(-1), pitchAt(1));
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

    void effectsAreAddedUpWithinTheRangeOfASample() {
        EffectMixer mixer;
        mixer.add(Sound::Eat, {1, 2, 30'000, -30'000, 5});
        QCOMPARE(mixer.read(1), Samples{1});
        mixer.add(Sound::Fish, {10, 30'000, -30'000});
        QCOMPARE(mixer.read(5), (Samples{12, 32'767, -32'768, 5, 0}));
    }

    void aFloodOfOneEffectCrowdsOutNoOther() {
        EffectMixer mixer;
        for (int round = 0; round < 2; ++round) {
            for (int voice = 0; voice < 100; ++voice)
                mixer.add(Sound::Eat, {1});
            mixer.add(Sound::Fish, {1000});
            QCOMPARE(mixer.read(1), Samples{1000 + EffectMixer::mostVoices});
        }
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
        QTRY_COMPARE(player.notes(), "started\n0 70 0\n2 100 0\n");
    }

    void playerHearsEveryStepOfAnUnevenFeast() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        using namespace std::chrono_literals;
        const StandInPlayer player("exec cat");
        Speaker speaker(player.path());
        speaker.setVolume(70);
        const Speaker::Clock::time_point start(1h);
        speaker.play(Sound::Feast, 1, start);
        speaker.play(Sound::Feast, 2, start + 130ms);
        speaker.play(Sound::Feast, 500, start + 200ms);
        QTRY_COMPARE(player.notes(), "9 70 1\n9 70 2\n9 70 22\n");
    }

    void musicGoesOnFromWhereItStopped() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        using namespace std::chrono_literals;
        const StandInPlayer player("echo from $*; cat; echo end");
        Speaker speaker(player.path());
        speaker.setVolume(70);
        Speaker::Clock::time_point now(1h);
        const auto playThenPause = [&](Music music) {
            for (int frame = 0; frame < 100; ++frame, now += 20ms)
                speaker.setMusic(music, now);
            speaker.setMusic(std::nullopt, now);
            now += 1min;
        };
        playThenPause(Music::Docks);
        QTRY_COMPARE(player.notes(), "from 3 0\n70\nend\n");
        playThenPause(Music::Docks);
        QTRY_VERIFY(player.notes().endsWith("from 3 2000\n70\nend\n"));
        playThenPause(Music::Cellar);
        QTRY_VERIFY(player.notes().endsWith("from 1 0\n70\nend\n"));
    }

    void musicFollowsTheVolumeAndStopsAtMute() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        const StandInPlayer player("echo started; cat; echo end");
        Speaker speaker(player.path());
        speaker.setMusic(Music::Garden);
        for (const int volume : {70, 70, 30, 0})
            speaker.setVolume(volume);
        QTRY_COMPARE(player.notes(), "started\n70\n30\nend\n");
    }

    void musicThatFailsIsNotRetriedEachFrame() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        const StandInPlayer player("echo $$");
        Speaker speaker(player.path());
        speaker.setVolume(70);
        speaker.setMusic(Music::Kitchen);
        QTRY_VERIFY(!player.notes().isEmpty() && !isRunning(player.notes().trimmed()));
        for (int frame = 0; frame < 20; ++frame) {
            speaker.setMusic(Music::Kitchen);
            QTest::qWait(1);
        }
        QCOMPARE(player.notes().count('\n'), 1);
    }

    void aPlayerThatHasEndedIsStartedAgainButNotForEachEffect() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in player is a shell script");
#endif
        const StandInPlayer player("echo $$");
        Speaker speaker(player.path());
        speaker.setVolume(70);
        const Speaker::Clock::time_point start(std::chrono::hours(1));
        speaker.play(Sound::Eat, 0, start);
        QTRY_VERIFY(!player.notes().isEmpty() && !isRunning(player.notes().trimmed()));
        speaker.play(Sound::Eat, 0, start + Speaker::restartGap / 2);
        QTest::qWait(50);
        QCOMPARE(player.notes().count('\n'), 1);
        speaker.play(Sound::Eat, 0, start + Speaker::restartGap);
        QTRY_COMPARE(player.notes().count('\n'), 2);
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
        speaker.setMusic(Music::Kitchen);
        QCoreApplication::processEvents();
        playEverySound(speaker);
        speaker.setVolume(30);
        speaker.setMusic(std::nullopt);
    }

    void realPlayerEndsWithItsInput_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::newRow("nothing") << QString() << QByteArray() << EXIT_SUCCESS;
        QTest::newRow("a mute effect") << QString() << QByteArray("0 0 0\n") << EXIT_SUCCESS;
        QTest::newRow("no such effect") << QString() << QByteArray("99 0 0\n") << EXIT_FAILURE;
        QTest::newRow("too loud") << QString() << QByteArray("0 101 0\n") << EXIT_FAILURE;
        QTest::newRow("not numbers") << QString() << QByteArray("purr\n") << EXIT_FAILURE;
        QTest::newRow("mute music") << "4 99000" << QByteArray("0\n") << EXIT_SUCCESS;
        QTest::newRow("no such music")
            << QStringLiteral("%1 0").arg(musicCount) << QByteArray() << EXIT_FAILURE;
        QTest::newRow("music before its start") << "0 -1" << QByteArray() << EXIT_FAILURE;
    }

    void realPlayerEndsWithItsInput() {
        if (!Speaker::isAvailable())
            QSKIP("Built without SDL2");
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, input);
        QProcess player;
        player.start(realPlayerPath(), QProcess::splitCommand(arguments));
        player.write(input);
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitStatus(), QProcess::NormalExit);
        QTEST(player.exitCode(), "status");
    }

    // SDL has a driver that writes to a file what it would play.
    void realPlayerPlaysTheSamplesOfAnEffect() {
        if (!Speaker::isAvailable())
            QSKIP("Built without SDL2");
        const QTemporaryDir folder;
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("SDL_AUDIODRIVER", "disk");
        variables.insert("SDL_DISKAUDIOFILE", folder.filePath("heard"));
        QProcess player;
        player.setProcessEnvironment(variables);
        player.start(realPlayerPath(), {});
        player.write("0 70 0\n");
        const Samples samples = synthesise(tuneOf(Sound::Eat, 0), 70);
        QTRY_VERIFY_WITH_TIMEOUT(bytesIn(folder.filePath("heard"))
                                     .contains(QByteArrayView(std::as_bytes(std::span(samples)))),
                                 60'000);
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
    }
};

const Suite<SpeakerTest> speakerSuite;

} // namespace gridchase::testing

#include "speaker_test.moc"
