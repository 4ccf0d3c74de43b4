#include "tests/program/score_writer.h"

#include "core/storage/scores.h"

#include <QTextStream>

#include <csignal>

namespace gridchase::testing {

int writeScores(const QString& path, const QString& name) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // as the game does
#endif
    for (int index = 0; index < scoresPerWriter; ++index) {
        const Score score{.variant = name + QString::number(index),
                          .name = name,
                          .date = {2026, 1, 2},
                          .points = 1};
        const QString notice =
            scoreFile.update(path, [&](ScoreBook& book) { book.add(score); }).reading.notice;
        if (!notice.isEmpty()) {
            QTextStream(stdout) << notice;
            return 1;
        }
    }
    return 0;
}

} // namespace gridchase::testing
