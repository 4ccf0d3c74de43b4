#pragma once

#include "core/storage/scores.h"
#include "ui/play/play.h"
#include "ui/storage/background_file.h"

namespace gridchase {

// Enters results in the score file as they come about, and keeps a recording of each.
class ScoreStore : public QObject {
    Q_OBJECT

public:
    ScoreStore(Play& play, QString& playerName, const QString& folder);
    ~ScoreStore() override { finish(); }

    // With the results that are still on their way to the file.
    const ScoreBook& book() { return file_.read(); }
    void finish() { file_.finish(); }
    const QDir& recordings() const { return recordings_; }
    // The table row, from 0, of the result on the board.
    std::optional<int> latestRow() const { return latestRow_; }
    const QString& playerName() const { return playerName_; }
    void nameLatest(const QString& name);
    // A run that is given up still counts for what it has scored.
    void enterGivenUp(const Game& game);

signals:
    void notice(const QString& text);

private:
    void follow();
    void followHelp();
    std::optional<Score> earnedBy(const Game& game) const;
    void enter(const Score& score, const Recording& run);

    Play& play_;
    QString& playerName_;
    QDir recordings_;
    Score latest_;
    std::optional<int> latestRow_;
    BackgroundFile<ScoreBook> file_;
};

} // namespace gridchase
