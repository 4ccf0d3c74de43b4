#include "ui/window/navigation.h"

namespace gridchase {

void Navigation::open(Screen screen, Screen base) {
    stack_.removeIf([&](Screen other) { return other > base || other == screen; });
    stack_.append(screen);
    if (screen == Screen::Editor || screen == Screen::Game)
        lastBoard_ = screen;
    emit changed();
}

void Navigation::openLevels(const LevelPack& pack) {
    pack_ = pack;
    open(Screen::Levels);
}

} // namespace gridchase
