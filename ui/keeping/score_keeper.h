#pragma once

#include "core/storage/score_file.h"
#include "ui/play/play.h"

#include <QThreadPool>

#include <atomic>

namespace gridchase {

// Enters results in the score file as they come about.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(Play& play, QString& playerName, QString path);
    ~ScoreKeeper() override { finish(); }

    // With the results that are still on their way to the file.
    const ScoreBook& book();
    void finish() { writer_.waitForDone(); }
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
    // In the background, so that neither a slow disk nor another copy's lock holds up a frame.
    void update(const std::function<void(ScoreBook&)>& change);

    Play& play_;
    QString& playerName_;
    QString path_;
    std::optional<ScoreBook> book_;
    std::atomic_int unwritten_ = 0; // changes
    Score latest_;
    std::optional<int> latestRow_;
    QThreadPool writer_;
};

} // namespace gridchase
