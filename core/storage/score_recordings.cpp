#include "core/storage/score_recordings.h"

#include "core/formats/recording_file.h"

#include <QDir>

namespace gridchase {

void followWithRecordings(const QString& folder, const ScoreBook& before, const ScoreBook& after,
                          const Score& score, const Recording& run) {
    const QDir recordings(folder);
    // Only those that have just left, so that a lost score file takes no recording with it.
    QStringList unwanted;
    for (const Score& earlier : before.table(score.table()))
        unwanted.append(earlier.recordingName());
    for (const Score& kept : after.table(score.table()))
        unwanted.removeAll(kept.recordingName());
    for (const QString& name : std::as_const(unwanted))
        QFile::remove(recordings.filePath(name));

    if (!after.scores.contains(score) || run.isCutShort)
        return;
    recordings.mkpath(".");
    saveRecording(run, recordings.filePath(score.recordingName()));
}

} // namespace gridchase
