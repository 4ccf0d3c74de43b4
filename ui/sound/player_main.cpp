// gridchase-sound, the player behind Speaker. It plays effects, or with the arguments
// "MUSIC MILLISECONDS" a piece from that point on. Everything it is told is a number.

#include "ui/sound/players.h"

#include <QCoreApplication>

#include <cstdlib>

using namespace gridchase;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty())
        return playEffects();

    bool hasMusic = false;
    bool hasStart = false;
    const uint music = arguments.value(0).toUInt(&hasMusic);
    const std::chrono::milliseconds from(arguments.value(1).toUInt(&hasStart));
    if (!hasMusic || !hasStart || music >= musicCount)
        return EXIT_FAILURE;
    playMusic(static_cast<Music>(music), from);
}
