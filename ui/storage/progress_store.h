#pragma once

#include "core/packs/pack_library.h"
#include "core/storage/progress_file.h"
#include "ui/storage/score_store.h"

namespace gridchase {

// Enters stars, medals and best scores in the progress file as they are won.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    ProgressStore(Play& play, ScoreStore& scores, PackLibrary& packs, const QString& folder);
    ~ProgressStore() override { finish(); }

    // Reads the files again, since another copy may have added to them.
    const Progress& read() { return read(scores_.book()); }
    // For whoever has just read the scores.
    const Progress& read(const ScoreBook& scores);
    // As they were at the last reading or win.
    const Progress& known() const { return known_; }
    // The level of a pack that is being played, if it is one. It needs a game.
    std::optional<LevelInPack> level() const { return packs_.levelOf(play_.state().options); }
    // True if that level is won, and is the last of its pack or the last that was left to win.
    bool showsEnding() const;
    // As it was before the run of Night Watch that has just ended. None unless one has.
    const std::optional<Progress>& beforeRun() const { return beforeRun_; }
    void finish() { file_.finish(); }

signals:
    void notice(const QString& text);

private:
    void followWin();
    void followRun();
    bool wasHelpedToday();
    void beginLevel();
    void noteHelp();

    Play& play_;
    ScoreStore& scores_;
    PackLibrary& packs_;
    Progress known_;
    std::optional<Progress> beforeRun_;
    bool hasJustFinishedPack_ = false;
    BackgroundFile<Progress> file_;
};

} // namespace gridchase
