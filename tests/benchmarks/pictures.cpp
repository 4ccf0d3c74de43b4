// Writes the icon, the manual's pictures and the frames of the README's animation into the folder
// that is named. All are of the real window, and it is the bot that pens which plays Roundup.

#include "core/formats/bundled_maps.h"
#include "core/formats/recording_file.h"
#include "core/game/input_text.h"
#include "core/roundup/pens.h"
#include "core/rules/level.h"
#include "tests/benchmarks/roundup_bot.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/settings/appearance.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QMap>

using namespace gridchase;

namespace {

constexpr int showcaseLevel = 13;
constexpr int firstTick = 3 * ticksPerSecond;
constexpr int lastTick = 15 * ticksPerSecond;

// Of a few seeds, the one with which the bot scores most by then.
Options showcase(const bench::Traps& traps) {
    constexpr int seeds = 40;
    QMap<int, Options> byScore;
    for (Options options{.mode = &roundupMode, .level = showcaseLevel}; options.seed < seeds;
         ++options.seed) {
        Game game(options);
        bench::RoundupBot bot(bench::RoundupBot::Style::Pens, traps, options.seed);
        for (int tick = 0; tick < lastTick - ticksPerSecond; ++tick)
            bench::playTick(game, bot);
        byScore.insert(game.state().score, options);
    }
    return byScore.last();
}

constexpr QSize stillSize{1000, 720};

Preferences forPictures() {
    return {.theme = "light", .language = "en", .muted = true};
}

void saveStill(bench::ScratchWindow& window, const QDir& folder, const char* name) {
    QCoreApplication::processEvents();
    window.widget().grab().save(folder.filePath(QStringLiteral("still-%1.png").arg(name)));
}

void trigger(bench::ScratchWindow& window, Action action) {
    window.widget().pages().parts().actions.trigger(action);
}

// The first levels are won, by the recordings that the tests keep.
void saveMenus(const QDir& folder) {
    bench::ScratchWindow window({.mode = &roundupMode}, stillSize, forPictures());
    for (const char* level : {"01", "02", "03"}) {
        const QString path = QStringLiteral("tests/samples/roundup/%1.chase").arg(level);
        const Recording run = recordingOf(RecordingFile::load(path).play());
        window.widget().launcher().begin(startSession(run.start));
        for (const QByteArray& line : run.inputs.text().trimmed().split('\n'))
            window.play().submit(parseInput(line));
    }
    trigger(window, Action::Levels);
    saveStill(window, folder, "level-select");
    trigger(window, Action::Leave);
    saveStill(window, folder, "start-page");
}

void saveBoards(const QDir& folder) {
    constexpr int searchMs = 2500;
    bench::ScratchWindow window(bundledOptions(*bundledMapNamed("court")), stillSize,
                                forPictures());
    saveStill(window, folder, "puzzle");
    Launcher& launcher = window.widget().launcher();
    launcher.begin(Game({.mode = &huntMode, .seed = 4, .level = 12}));
    trigger(window, Action::ChasePanel);
    saveStill(window, folder, "routes");
    launcher.returnToSearch();
    for (int passed = 0; passed < searchMs; passed += tickMs)
        window.clock().advance(tickMs);
    saveStill(window, folder, "search");
    launcher.begin(Game({.mode = &roundupMode, .level = showcaseLevel}));
    launcher.editMap();
    trigger(window, Action::Waves);
    for (const QDeadlineTimer verdict(500); !verdict.hasExpired();)
        QCoreApplication::processEvents();
    saveStill(window, folder, "editor");
}

// At the Ram's second aim, by when there is a feast site to see.
void saveNight(const QDir& folder) {
    constexpr int lastOfAimTicks = 80;
    bench::ScratchWindow window({.mode = &nightMode, .seed = 4, .level = 3}, stillSize,
                                forPictures());
    Play& play = window.play();
    const bench::Traps traps(play.state());
    bench::RoundupBot bot(bench::RoundupBot::Style::Pens, traps, 1);
    const auto isAiming = [&](const Boss& ram) {
        return ram.hits > 0 && ram.phase == Boss::Phase::Aiming &&
               ram.until - play.state().ticks < lastOfAimTicks;
    };
    while (play.state().isInPlay() && !isAiming(play.state().night->boss.value())) {
        for (const Command& command : bot.play(play.state()))
            play.submit(command);
        window.clock().advance(tickMs);
    }
    saveStill(window, folder, "night");
}

} // namespace

int main(int argc, char** argv) {
    constexpr int flashTicks = 35;   // of a pen that has just shut
    constexpr int ticksPerFrame = 4; // 25 frames a second
    const QApplication application(argc, argv);
    applyStyle();
    const QDir folder(QApplication::arguments().value(1));
    figurePixmap(iconOf(Figure::Kind::Cat), themeNamed("dark"), 256)
        .save(folder.filePath("gridchase.png"));
    figurePixmap(iconOf(Figure::Kind::Cat), themeNamed("dark"), 48)
        .save(folder.filePath("gridchase-48.png"));

    saveMenus(folder);
    saveBoards(folder);
    saveNight(folder);

    const bench::Traps traps(startLevel({.mode = &roundupMode, .level = showcaseLevel}));
    const Options options = showcase(traps);
    bench::ScratchWindow window(options, {800, 640}, forPictures());
    Play& play = window.play();
    bench::RoundupBot bot(bench::RoundupBot::Style::Pens, traps, options.seed);
    int mostPenned = 0;
    for (int tick = 0, frame = 0; tick < lastTick; ++tick) {
        for (const Command& command : bot.play(play.state()))
            play.submit(command);
        window.clock().advance(tickMs);
        for (const Pen& pen : play.state().roundup->pens)
            if (const int rats = ratsIn(play.state(), pen);
                rats > mostPenned && play.state().ticks > pen.shutAt + flashTicks) {
                mostPenned = rats;
                window.widget().grab().save(folder.filePath("still-pen.png"));
            }
        if (tick >= firstTick && tick % ticksPerFrame == 0)
            window.widget().grab().save(
                folder.filePath(QStringLiteral("frame-%1.png").arg(frame++)));
    }
}
