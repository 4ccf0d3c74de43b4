#pragma once

#include "core/storage/trophy_file.h"
#include "ui/keeping/score_keeper.h"

namespace gridchase {

// Enters stars and medals in the progress file as they are won.
class TrophyKeeper : public QObject {
    Q_OBJECT

public:
    TrophyKeeper(Play& play, ScoreKeeper& scores, const QString& folder);
    ~TrophyKeeper() override { finish(); }

    // Reads the files again, since another copy may have added to them.
    const Trophies& read() { return read(scores_.book()); }
    // For whoever has just read the scores.
    const Trophies& read(const ScoreBook& scores);
    // As they were at the last reading or win.
    const Trophies& known() const { return known_; }
    // True while the page on the board is the one whose solving left none unsolved.
    bool hasJustFinishedBook() const { return hasJustFinishedBook_; }
    void finish() { file_.finish(); }

signals:
    void notice(const QString& text);

private:
    void followWin();
    bool wasHelpedToday();
    void beginPage();
    void noteHelp();

    Play& play_;
    ScoreKeeper& scores_;
    Trophies known_;
    bool hasJustFinishedBook_ = false;
    KeptFile<Trophies> file_;
};

} // namespace gridchase
