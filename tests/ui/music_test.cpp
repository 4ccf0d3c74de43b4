#include "tests/support/suite.h"
#include "ui/sound/music_loop.h"
#include "ui/sound/notation.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gridchase::testing {
namespace {

int loudestOf(const Samples& samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max<int>(-lowest, highest);
}

int steepestStepOf(const Samples& samples) {
    int steepest = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        steepest = std::max(steepest, std::abs(samples[index] - samples[index - 1]));
    return steepest;
}

void addEveryPiece() {
    QTest::addColumn<Music>("music");
    for (int music = 0; std::cmp_less(music, musicCount); ++music)
        QTest::addRow("%d", music) << static_cast<Music>(music);
}

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

private slots:
    void notationGivesNotesChordsRestsAndBars() {
        const Passage passage = readNotation("C4 r:2 F#3+Bb4:3 | A4 |");
        const std::vector<WrittenNote> notes{{0, 1, 60}, {3, 3, 54}, {3, 3, 70}, {6, 1, 69}};
        QVERIFY(passage.notes == notes);
        QCOMPARE(passage.barLengths, (std::vector{6, 1}));
        for (const char* slip : {"H4", "C", "C4:", "+C4"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, readNotation(slip));
    }

    void everyPartHasTheSameFullBars_data() { addEveryPiece(); }

    void everyPartHasTheSameFullBars() {
        QFETCH(const Music, music);
        const MusicScore score = musicScoreOf(music);
        const std::size_t bars = readNotation(score.parts.front().theme).barLengths.size();
        for (const MusicPart& part : score.parts)
            for (const std::string_view phrase : {part.theme, part.answer, part.bridge}) {
                QVERIFY(phrase.ends_with('|'));
                QCOMPARE(readNotation(phrase).barLengths, std::vector(bars, score.pulsesPerBar));
            }
    }

    void pieceIsAQuietLoopWithoutASeam_data() { addEveryPiece(); }

    void pieceIsAQuietLoopWithoutASeam() {
        QFETCH(const Music, music);
        const Samples piece = perform(musicScoreOf(music));
        const std::size_t seconds = piece.size() / musicSamplesPerSecond;
        QVERIFY(seconds >= 25 && seconds < 45);
        const int effect = loudestOf(synthesise(tuneOf(Sound::Won), fullVolume));
        QVERIFY(loudestOf(piece) > effect / 8);
        QVERIFY(loudestOf(piece) < effect / 2);
        QVERIFY(std::abs(piece.front() - piece.back()) < steepestStepOf(piece) / 4);
    }

    void lastNoteRingsOnIntoTheStart() {
        const MusicPart part{instruments::harp, 1, "r C4 |"};
        const Samples piece = perform({std::chrono::milliseconds(200), 2, {part}});
        QVERIFY(loudestOf({piece.begin(), piece.begin() + musicSamplesPerSecond / 100}) > 0);
    }

    void loopStartsAnywhereAndGoesRound() {
        Samples piece(musicSamplesPerSecond);
        piece.front() = 1000;
        MusicLoop loop(piece, std::chrono::milliseconds(2500));
        loop.setVolume(fullVolume);
        QCOMPARE(loudestOf(loop.read(piece.size() / 2)), 0);
        QVERIFY(loop.read(piece.size()) == piece);
        QVERIFY(loop.read(piece.size()) == piece);
    }

    void loopGlidesToEachVolume() {
        constexpr Samples::value_type level = 1000;
        MusicLoop loop(Samples(100, level), {});
        Samples heard{0};
        for (const int volume : {fullVolume, 50, 0}) {
            loop.setVolume(volume);
            const Samples more = loop.read(2 * MusicLoop::glide.count() * musicSamplesPerMs);
            QCOMPARE(more.back(), level * gainOf(volume));
            heard.insert(heard.end(), more.begin(), more.end());
        }
        QVERIFY(steepestStepOf(heard) < level / 100);
    }
};

const Suite<MusicTest> musicSuite;

} // namespace gridchase::testing

#include "music_test.moc"
