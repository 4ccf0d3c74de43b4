#include "core/storage/scores.h"

#include "core/base/text.h"
#include "core/formats/game_code.h"
#include "core/formats/json.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/modes/modes.h"
#include "core/rules/fences.h"
#include "core/rules/placement.h"

#include <QDir>

namespace gridchase {
namespace {

constexpr int digestDigits = 16;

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

QString Score::table() const {
    const QString modeName = variant.section(u'-', 0, 0);
    if (std::ranges::any_of(modes(), [&](const Mode* mode) {
            return mode->isDaily && modeName == QLatin1String(mode->name);
        }))
        return code;
    const QString start = code.section(u'-', 2, 2);
    return !isPuzzle() && start.startsWith(u'L') ? variant + u'-' + start : variant;
}

QString Score::recordingName() const {
    return digestOf({code, date.toString(Qt::ISODate), QString::number(level),
                     QString::number(points), QString::number(moves)},
                    digestDigits) +
           QStringLiteral(".chase");
}

QString tableFor(const Options& start) {
    return Score{.variant = variantCode(start),
                 .code = gameCode(start),
                 .moves = start.mode->isPuzzle() ? 1 : 0}
        .table();
}

QString puzzleFingerprint(const State& start) {
    // In reading order, since that is all that a map of the same puzzle would keep.
    QList<Chaser> chasers = start.chasers;
    std::ranges::stable_sort(chasers, std::less{}, &Chaser::cell);
    QStringList lines = rowLines(mapOfPieces(start)) << start.mode().name;
    for (const Chaser& chaser : std::as_const(chasers))
        lines.append(chaser.strategy->name);
    if (hasPlanks(start))
        lines.append(QString::number(start.options.planks));
    return digestOf(lines, digestDigits);
}

std::optional<Score> scoreOf(const Game& game, const QString& name, QDate date) {
    const State& state = game.state();
    const bool isPuzzle = game.mode().isPuzzle();
    if (!game.isRanked() || (isPuzzle ? state.status != Status::Won : state.score == 0))
        return std::nullopt;

    Options start = state.options;
    if (!isPuzzle)
        start.level = state.firstLevel;
    // A map that places every piece is the same puzzle whatever the seed and the level.
    if (isPuzzle && start.mapPlaces(Role::Cat) &&
        (!game.mode().hasChasers || start.mapPlaces(Role::Chaser))) {
        start.seed = 0;
        start.level = 1;
    }
    return Score{.variant = variantCode(start),
                 .code = gameCode(start),
                 .name = shortened(name, Score::longestName),
                 .date = date,
                 .level = isPuzzle ? start.level : state.options.level,
                 .points = isPuzzle ? 0 : state.score,
                 .moves = isPuzzle ? state.moves : 0,
                 .par = state.par.value_or(0)};
}

QList<Score> ScoreBook::table(const QString& name) const {
    QList<Score> rows = scores;
    rows.removeIf([&](const Score& score) { return score.table() != name; });
    const auto rank = [](const Score& score) {
        return std::pair(score.isPuzzle() ? score.level : score.points,
                         score.isPuzzle() ? score.par - score.moves : 0);
    };
    std::ranges::stable_sort(rows, std::greater{}, rank);
    return rows;
}

std::optional<int> ScoreBook::add(const Score& score) {
    if (score.isPuzzle()) {
        const auto known = std::ranges::find(scores, score.code, &Score::code);
        if (known != scores.end() && known->moves <= score.moves)
            return std::nullopt;
        if (known != scores.end())
            scores.erase(known);
    }
    scores.append(score);
    const QList<Score> rows = table(score.table());
    const int kept = score.isPuzzle() ? puzzlesPerTable : runsPerTable;
    for (const Score& surplus : rows.mid(kept))
        scores.removeAt(scores.lastIndexOf(surplus));
    if (scores.size() > mostScores)
        scores.removeFirst();
    const int row = static_cast<int>(rows.lastIndexOf(score));
    return row < kept ? std::optional(row) : std::nullopt;
}

void ScoreBook::rename(const Score& score, const QString& name) {
    if (const qsizetype index = scores.lastIndexOf(score); index >= 0)
        scores[index].name = shortened(name, Score::longestName);
}

void ScoreBook::reach(const Mode& mode, int level) {
    int& highest = highestLevels[mode.name];
    highest = std::max(highest, level);
}

void ScoreBook::noteHelp(const QString& puzzle) {
    if (!helpedPuzzles.contains(puzzle))
        helpedPuzzles.append(puzzle);
    if (helpedPuzzles.size() > mostScores)
        helpedPuzzles.removeFirst();
}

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
