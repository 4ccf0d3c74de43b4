#include "core/storage/score_file.h"

#include "core/formats/files.h"
#include "core/formats/json.h"
#include "core/modes/modes.h"
#include "core/storage/stored_file.h"

#include <QDir>
#include <QFileInfo>

namespace gridchase {
namespace {

constexpr DocumentKind scoreFile{"gridchase-scores", 1};
constexpr int longestCode = 1000;

Score readScore(const Json& json) {
    Score score{.variant = json["variant"].text(longestCode),
                .code = json["code"].text(longestCode),
                .name = json["name"].text(Score::longestName),
                .date = QDate::fromString(json["date"].text(longestCode), Qt::ISODate),
                .level = json["level"].number(1, limits::level),
                .points = json["points"].number(0, limits::counter),
                .moves = json["moves"].number(0, limits::counter),
                .par = json["par"].number(0, limits::counter)};
    if (!score.date.isValid())
        json["date"].fail();
    return score;
}

Reading readInto(ScoreBook& book, const QString& path) {
    return readStored(path, limits::savedGameBytes,
                      [&](const QString& text) { book = parseScoreBook(text, path); });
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
    return scoreFile.write({{"scores", scores},
                            {"highestLevels", levels},
                            {"helped", QJsonArray::fromStringList(book.helpedPuzzles)}});
}

ScoreBook parseScoreBook(const QString& text, const QString& path) {
    ScoreBook book;
    scoreFile.read(text, path, [&](const Json& json) {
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

StoredScores readScores(const QString& path) {
    StoredScores stored;
    stored.notice = readInto(stored.book, path).notice;
    return stored;
}

StoredScores updateScores(const QString& path, const std::function<void(ScoreBook&)>& change) {
    constexpr int patienceMs = 2000;
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + QStringLiteral(".lock"));
    const bool isBusy = !acquire(lock, patienceMs);

    StoredScores stored;
    const Reading reading = readInto(stored.book, path);
    stored.notice = reading.notice;
    const ScoreBook before = stored.book;
    change(stored.book);
    if (!reading.mayWrite || stored.book == before)
        return stored;
    try {
        if (isBusy)
            refuseToSave(path, Text::tr("another Gridchase is using it"));
        writeAtomically(path, scoreBookBytes(stored.book));
    } catch (const Error& error) {
        stored.notice = (stored.notice + u' ' + error.message()).trimmed();
    }
    return stored;
}

} // namespace gridchase
