#pragma once

#include "core/storage/score_file.h"
#include "ui/play/play.h"

#include <QThreadPool>

namespace gridchase {

// Enters results in the score file as they come about.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(Play& play, QString& playerName, QString path);
    ~ScoreKeeper() override { writer_.waitForDone(); }

    ScoreBook book();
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
    std::optional<Score> earnedBy(const Game& game) const;
    // In the background, so that a slow disk never holds up a frame.
    void update(const std::function<void(ScoreBook&)>& change);

    const Play& play_;
    QString& playerName_;
    QString path_;
    Score latest_;
    std::optional<int> latestRow_;
    QThreadPool writer_;
};

} // namespace gridchase
