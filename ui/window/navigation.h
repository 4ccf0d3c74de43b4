#pragma once

#include "core/packs/level_pack.h"

#include <QObject>

namespace gridchase {

// In this order a screen can stand on those before it: a game on the editor whose drawing it
// tries out, and the search view on any board.
enum class Screen : std::uint8_t { Home, Levels, Lobby, Tonight, Editor, Game, Replay, Search };

// Where the player is, as a stack of screens. Leaving one shows the one beneath it.
class Navigation : public QObject {
    Q_OBJECT

public:
    Screen screen() const { return stack_.last(); }
    bool has(Screen screen) const { return stack_.contains(screen); }
    bool isTryingDrawing() const { return has(Screen::Editor) && has(Screen::Game); }
    // The game or the editor, whichever was in view last.
    Screen lastBoard() const { return lastBoard_; }
    // That of the level select screen, while there is one.
    const LevelPack& pack() const { return pack_; }

    // Keeps what is on the stack up to `base`, and shows `screen` on top of that.
    void open(Screen screen, Screen base = Screen::Home);
    void openLevels(const LevelPack& pack);

    Screen beneath() const { return stack_.value(stack_.size() - 2, Screen::Home); }

signals:
    void changed();

private:
    QList<Screen> stack_{Screen::Home};
    Screen lastBoard_ = Screen::Game;
    LevelPack pack_;
};

} // namespace gridchase
