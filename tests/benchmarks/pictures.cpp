// Writes the icon, and the frames of the README's animation, into the folder that is named: the
// bot that pens plays Roundup in the real window.

#include "core/rules/level.h"
#include "tests/benchmarks/roundup_bot.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/settings/appearance.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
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

} // namespace

int main(int argc, char** argv) {
    constexpr int ticksPerFrame = 4; // 25 frames a second
    const QApplication application(argc, argv);
    applyStyle();
    const QDir folder(QApplication::arguments().value(1));
    figurePixmap({Figure::Kind::Cat}, themeNamed("dark"), 256)
        .save(folder.filePath("gridchase.png"));
    figurePixmap({Figure::Kind::Cat}, themeNamed("dark"), 48)
        .save(folder.filePath("gridchase-48.png"));

    const bench::Traps traps(startLevel({.mode = &roundupMode, .level = showcaseLevel}));
    const Options options = showcase(traps);
    bench::ScratchWindow window(options, {800, 640},
                                {.theme = "light", .language = "en", .muted = true});
    Play& play = window.play();
    bench::RoundupBot bot(bench::RoundupBot::Style::Pens, traps, options.seed);
    for (int tick = 0, frame = 0; tick < lastTick; ++tick) {
        for (const Command& command : bot.play(play.state()))
            play.submit(command);
        window.clock().advance(tickMs);
        if (tick >= firstTick && tick % ticksPerFrame == 0)
            window.widget().grab().save(
                folder.filePath(QStringLiteral("frame-%1.png").arg(frame++)));
    }
}
