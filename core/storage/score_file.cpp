#include "core/storage/score_file.h"

#include "core/formats/json.h"
#include "core/formats/recording_file.h"
#include "core/modes/modes.h"

#include <QDir>

namespace gridchase {

namespace {

constexpr DocumentKind scoreDocument{"gridchase-scores", 1};
constexpr int longestCode = 1000;

Score readScore(const Json& json) {
    return {.variant = json["variant"].text(longestCode),
            .code = json["code"].text(longestCode),
            .name = json["name"].text(Score::longestName),
            .date = json["date"].date(),
            .level = json["level"].number(1, limits::level),
            .points = json["points"].number(0, limits::counter),
            .moves = json["moves"].number(0, limits::counter),
            .par = json["par"].number(0, limits::counter)};
}

} // namespace

QByteArray scoreBookBytes(const ScoreBook& book) {
    QJsonArray scores;
    for (const Score& score : book.scores)
        scores.append(QJsonObject{{"variant", score.variant},
                                  {"code", score.code},
                                  {"name", score.name},
                                  {"date", score.date.toString(Qt::ISODate)},
                                  {"level", score.level},
                                  {"points", score.points},
                                  {"moves", score.moves},
                                  {"par", score.par}});
    QJsonObject levels;
    for (const QString& mode : book.highestLevels.keys())
        levels.insert(mode, book.highestLevels[mode]);
    return scoreDocument.write({{"scores", scores},
                                {"highestLevels", levels},
                                {"helped", QJsonArray::fromStringList(book.helpedPuzzles)}});
}

ScoreBook parseScoreBook(const QString& text, const QString& path) {
    ScoreBook book;
    scoreDocument.read(text, path, [&](const Json& json) {
        for (const Json& score : json["scores"].list(0, ScoreBook::mostScores))
            book.scores.append(readScore(score));
        if (!json["helped"].isMissing())
            for (const Json& puzzle : json["helped"].list(0, ScoreBook::mostScores))
                book.helpedPuzzles.append(puzzle.text(longestCode));
        if (!json["highestLevels"].isObject())
            json["highestLevels"].fail();
        for (const Mode* mode : modes())
            if (const Json level = json["highestLevels"][mode->name]; !level.isMissing())
                book.reach(*mode, level.number(1, limits::level));
    });
    return book;
}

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
