#pragma once

#include "ui/window/launcher.h"
#include "ui/window/pages.h"

namespace gridchase {

// Fills the start page and the maps of levels with what the player has done, and starts what is
// chosen there. It lasts as long as the pages do.
class Home : public QObject {
public:
    struct Parts {
        Pages& pages;
        Actions& actions;
        Launcher& launcher;
        Autosaver& autosaver;
        ScoreStore& scores;
        ProgressStore& progress;
        const Preferences& preferences;
        const Play& play;
        const DrawingDocument& document;
    };

    explicit Home(const Parts& parts);

    void showStartPage();
    void showLevels(Shelf shelf, std::optional<int> selected = std::nullopt);
    // From a board to the map of levels if it was chosen there, and otherwise to the start page.
    void goBack();

private:
    void connectStartPage(StartPage* page);
    const Autosave::LeftGame* gameOnCard(Shelf shelf) const;
    const Options* optionsOnCard(Shelf shelf) const;
    void choose(Shelf shelf);
    void chooseLevel(const Options& options);
    void beginAnew(const Options& options);
    void continueLatest();
    void continueFrom(int slot);
    bool hasBoardToReturnTo() const;

    Parts parts_;
    QList<Autosave::LeftGame> games_; // to be continued, as of the page in view
    std::optional<Shelf> cameFrom_;   // that map of levels
};

} // namespace gridchase
