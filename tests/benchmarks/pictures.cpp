// Writes the icon, and the frames of the README's animation, into the folder that is named: the
// balance bot plays Hunt in the real window.

#include "tests/benchmarks/bot.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/settings/style.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QDir>

using namespace gridchase;

namespace {

// The first board that the bot clears quickly and with all its lives.
Options showcase() {
    constexpr int mostTicks = 13 * ticksPerSecond;
    for (Options options{.mode = &huntMode, .level = 12, .rats = 8, .size = Size{25, 15}};;
         ++options.seed) {
        Game game(options);
        bench::Bot bot(bench::Bot::Fences::Used);
        for (int tick = 0; tick < mostTicks && game.state().isInPlay(); ++tick) {
            for (const Command& command : bot.play(game.state()))
                game.submit(command);
            game.submit(input::Advance{tickMs});
        }
        if (game.state().status == Status::Won)
            return options;
    }
}

} // namespace

int main(int argc, char** argv) {
    constexpr int ticksPerFrame = 4; // 25 frames a second
    constexpr int mostFrames = 400;
    const QApplication application(argc, argv);
    applyStyle();
    const QDir folder(QApplication::arguments().value(1));
    figurePixmap({Figure::Kind::Cat}, themeNamed("dark"), 256)
        .save(folder.filePath("gridchase.png"));
    figurePixmap({Figure::Kind::Cat}, themeNamed("dark"), 48)
        .save(folder.filePath("gridchase-48.png"));

    const Options options = showcase();
    bench::ScratchWindow window(options, {800, 620},
                                {.theme = "dark", .language = "en", .muted = true});
    Play& play = window.play();
    bench::Bot bot(bench::Bot::Fences::Used);
    for (int frame = 0; frame < mostFrames && play.state().options.level == options.level;
         ++frame) {
        window.widget().grab().save(folder.filePath(QStringLiteral("frame-%1.png").arg(frame)));
        for (int tick = 0; tick < ticksPerFrame; ++tick) {
            if (play.state().isInPlay())
                for (const Command& command : bot.play(play.state()))
                    play.submit(command);
            window.clock().advance(tickMs);
        }
    }
}
