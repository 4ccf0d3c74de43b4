#include "core/storage/progress_file.h"

#include "core/formats/game_code.h"
#include "core/formats/json.h"
#include "core/modes/modes.h"
#include "core/roundup/feeding.h"

#include <QJsonArray>

namespace gridchase {
namespace {

constexpr DocumentKind progressDocument{"gridchase-progress", 1};
constexpr int mostEntries = 100'000;
constexpr int longestId = 100;

constexpr std::array medalNames{"none", "bronze", "silver", "gold"}; // in the order of the enum

using Records = QMap<QString, LevelRecord>;

// Roundup's levels were the first to be stored, and are there only once they are won.
LevelRecord readRecord(const Json& json) {
    LevelRecord record{.isWon = json["solved"].isMissing() || json["solved"].flag(),
                       .points = json["points"].numberOrZero(limits::counter),
                       .moves = json["moves"].numberOrZero(limits::counter),
                       .par = json["par"].numberOrZero(limits::counter),
                       .helpedOn =
                           json["helpedOn"].isMissing() ? QDate() : json["helpedOn"].date()};
    if (!json["stars"].isMissing())
        for (const Json& star : json["stars"].list(0, allStars.size()))
            record.stars.set(star.oneOf<std::size_t>(starNames));
    return record;
}

QJsonArray recordsJson(const Records& records, const char* idField) {
    QJsonArray list;
    for (const auto& [id, record] : records.asKeyValueRange()) {
        QJsonArray stars;
        for (const Star star : allStars)
            if (record.stars[indexOf(star)])
                stars.append(starNames[indexOf(star)]);
        const bool isNumbered = idField == QLatin1String("level");
        QJsonObject json{{idField, isNumbered ? QJsonValue(id.toInt()) : id},
                         {"solved", record.isWon},
                         {"stars", stars},
                         {"points", record.points},
                         {"moves", record.moves},
                         {"par", record.par}};
        if (record.helpedOn.isValid())
            json.insert("helpedOn", record.helpedOn.toString(Qt::ISODate));
        list.append(json);
    }
    return list;
}

QJsonArray daysJson(const QMap<QDate, DayRecord>& days) {
    QJsonArray list;
    for (const auto& [date, day] : days.asKeyValueRange())
        list.append(QJsonObject{{"date", date.toString(Qt::ISODate)},
                                {"points", day.points},
                                {"medal", medalNames[static_cast<std::size_t>(day.medal)]},
                                {"boards", day.boards},
                                {"bestPen", day.bestPen},
                                {"rules", day.revision}});
    return list;
}

void readNightProgress(const Json& json, Progress& progress) {
    progress.tiersWon = json["tiersWon"].numberOrZero(highestTier);
    if (json["days"].isMissing())
        return;
    for (const Json& day : json["days"].list(0, mostEntries))
        progress.days[day["date"].date()] = {.points = day["points"].number(0, limits::counter),
                                             .medal = day["medal"].oneOf<Medal>(medalNames),
                                             .boards = day["boards"].number(0, limits::level),
                                             .bestPen = day["bestPen"].number(0, limits::counter),
                                             .revision = day["rules"].number(1, limits::counter)};
}

// A code ends in its map's fingerprint, which spares parsing nearly all of them.
int puzzleWithMapOf(const QString& code) {
    static const QStringList fingerprints = [] {
        QStringList all;
        for (const PackLevel& puzzle : puzzleBook().levels)
            all.append(gameCode(puzzle.options).section(u'-', -1));
        return all;
    }();
    return static_cast<int>(fingerprints.indexOf(code.section(u'-', -1)));
}

bool isScoreFor(const Score& score, const LevelInPack& puzzle) {
    try {
        return builtInLevelOf(parseGameCode(score.code, puzzle.level().options.map)).has_value();
    } catch (const Error&) {
        return false; // a score file may hold any text as a code
    }
}

} // namespace

// The campaign and the book keep the lists that they had before there were other packs.
QByteArray progressBytes(const Progress& progress) {
    QMap<QString, Records> packs = progress.packs;
    QJsonObject json{{"levels", recordsJson(packs.take(roundupMode.name), "level")},
                     {"puzzles", recordsJson(packs.take(bookId), "map")}};
    QJsonArray others;
    for (const auto& [id, records] : packs.asKeyValueRange())
        others.append(QJsonObject{{"pack", id}, {"levels", recordsJson(records, "id")}});
    json.insert("packs", others);
    json.insert("tiersWon", progress.tiersWon);
    json.insert("days", daysJson(progress.days));
    return progressDocument.write(json);
}

Progress parseProgress(const QString& text, const QString& path) {
    Progress progress;
    progressDocument.read(text, path, [&](const Json& json) {
        for (const Json& level : json["levels"].list(0, limits::level))
            progress
                .packs[roundupMode.name][QString::number(level["level"].number(1, limits::level))] =
                readRecord(level);
        for (const Json& puzzle : json["puzzles"].list(0, mostEntries))
            progress.packs[bookId][puzzle["map"].text(longestId)] = readRecord(puzzle);
        readNightProgress(json, progress);
        if (json["packs"].isMissing())
            return;
        for (const Json& pack : json["packs"].list(0, mostEntries))
            for (const Json& level : pack["levels"].list(0, mostEntries))
                progress.packs[pack["pack"].text(limits::path)][level["id"].text(longestId)] =
                    readRecord(level);
    });
    return progress;
}

void addSolvedPuzzles(Progress& progress, const ScoreBook& book) {
    for (const Score& score : book.scores) {
        const int index = score.isPuzzle() ? puzzleWithMapOf(score.code) : -1;
        if (index < 0)
            continue;
        const LevelInPack puzzle{puzzleBook(), index};
        if (progress.recordOf(puzzle).moves != score.moves && isScoreFor(score, puzzle))
            progress.recordFor(puzzle).addSolution(score.moves);
    }
}

} // namespace gridchase
