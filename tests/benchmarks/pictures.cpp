// Writes the icon, and the frames of the README's animation, into the folder that is named: the
// bot that pens plays Roundup in the real window.

#include "tests/benchmarks/raid_bot.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/settings/style.h"
#include "ui/widgets/widgets.h"

#include "core/rules/level.h"
#include <QApplication>
#include <QDir>

using namespace gridchase;

namespace {

constexpr int showcaseLevel = 13;
constexpr int firstTick = 3 * ticksPerSecond;
constexpr int lastTick = 15 * ticksPerSecond;

// The first seed with which the bot eats the whole first wave from one pen, and soon enough.
Options showcase(const bench::Traps& traps) {
    for (Options options{.mode = &roundupMode, .level = showcaseLevel};; ++options.seed) {
        Game game(options);
        bench::RaidBot bot(bench::RaidBot::Style::Pens, traps, options.seed);
        bench::playRaid(game, bot);
        const State end = game.stateAt(lastTick - ticksPerSecond);
        if (end.lives == roundupMode.lives &&
            end.raid.biggestPen == end.raid.waves.first().first().count)
            return options;
    }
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
    bench::RaidBot bot(bench::RaidBot::Style::Pens, traps, options.seed);
    for (int tick = 0, frame = 0; tick < lastTick; ++tick) {
        for (const Command& command : bot.play(play.state()))
            play.submit(command);
        window.clock().advance(tickMs);
        if (tick >= firstTick && tick % ticksPerFrame == 0)
            window.widget().grab().save(
                folder.filePath(QStringLiteral("frame-%1.png").arg(frame++)));
    }
}
