#pragma once

#include "core/storage/score_file.h"
#include "ui/play/context.h"

namespace gridchase {

// Enters results in the score file as they come about.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(Context& context, QString path);

    ScoreBook book();
    // The table row, from 0, of the result on the board.
    std::optional<int> latestRow() const { return latestRow_; }
    void nameLatest(const QString& name);

signals:
    void notice(const QString& text);

private:
    void follow(const Events& events);
    void enter(const Game& game);
    void update(const std::function<void(ScoreBook&)>& change);

    Context& context_;
    QString path_;
    Score latest_;
    std::optional<int> latestRow_;
};

} // namespace gridchase
