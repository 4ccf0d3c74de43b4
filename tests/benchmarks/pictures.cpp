// Writes the icon, and the frames of the README's animation, into the folder that is named: the
// balance bot plays Hunt in the real window.

#include "tests/benchmarks/bot.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/panels/widgets.h"

#include <QApplication>
#include <QDir>

int main(int argc, char** argv) {
    using namespace gridchase;
    constexpr int ticksPerFrame = 4; // 25 frames a second
    constexpr int mostFrames = 330;
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    const QDir folder(QApplication::arguments().value(1));
    figurePixmap({Figure::Kind::Cat}, themeNamed("dark"), 256)
        .save(folder.filePath("gridchase.png"));

    const Options options{
        .mode = &huntMode, .seed = 8, .level = 11, .rats = 9, .size = Size{25, 15}};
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
                    play.apply(command);
            play.advance(tickMs);
        }
    }
}
