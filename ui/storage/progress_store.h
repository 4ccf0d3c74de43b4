#pragma once

#include "core/storage/progress_file.h"
#include "ui/storage/score_store.h"

namespace gridchase {

// Enters stars and medals in the progress file as they are won.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    ProgressStore(Play& play, ScoreStore& scores, const QString& folder);
    ~ProgressStore() override { finish(); }

    // Reads the files again, since another copy may have added to them.
    const Progress& read() { return read(scores_.book()); }
    // For whoever has just read the scores.
    const Progress& read(const ScoreBook& scores);
    // As they were at the last reading or win.
    const Progress& known() const { return known_; }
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
    ScoreStore& scores_;
    Progress known_;
    bool hasJustFinishedBook_ = false;
    BackgroundFile<Progress> file_;
};

} // namespace gridchase
