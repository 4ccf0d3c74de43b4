#pragma once

#include "ui/window/launcher.h"
#include "ui/window/pages.h"

#include <QDate>
#include <QTimer>

namespace gridchase {

// Fills the start page, the level select screens and the lobbies with what the player has done, and
// starts what is chosen there. It lasts as long as the pages do.
class MenuController : public QObject {
public:
    MenuController(Pages& pages, Launcher& launcher, Autosaver& autosaver, ScoreStore& scores,
                   ProgressStore& progress);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followDate();
    void connectPage(QWidget* page);
    void fill(const QWidget* left);
    void fillStartPage(StartPage& page, const QWidget* left);
    void fillNightPage();
    void fillLevelsPage(LevelsPage& page, const QWidget* left);
    const Autosave::LeftGame* gameUnder(const QString& autosaveKey) const;
    std::optional<int> levelUnderWayIn(const LevelPack& pack) const;
    void choose(const Card& card);
    void chooseLevel(const LevelPack& pack, int index);

    Pages& pages_;
    Launcher& launcher_;
    Autosaver& autosaver_;
    ScoreStore& scores_;
    ProgressStore& progress_;
    QList<Autosave::LeftGame> games_; // to be continued, as of the page in view
    QDate today_;                     // as of the same
    QTimer midnight_;
};

} // namespace gridchase
