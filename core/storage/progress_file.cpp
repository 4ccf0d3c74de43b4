#include "core/storage/progress_file.h"

#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/formats/json.h"

namespace gridchase {
namespace {

constexpr DocumentKind progressDocument{"gridchase-progress", 1};
constexpr int mostPages = 10'000;
constexpr int longestWord = 100;

PageRecord readPage(const Json& json) {
    return {json["solved"].flag(), json["moves"].number(0, limits::counter),
            json["helpedOn"].isMissing() ? QDate() : json["helpedOn"].date()};
}

// A code ends in its map's fingerprint, which spares parsing nearly all of them.
const BookPage* pageWithMapOf(const QString& code) {
    static const auto byFingerprint = [] {
        QHash<QString, const BookPage*> pages;
        for (const BookPage& page : bookPages())
            pages.insert(gameCode(bundledOptions(*page.map)).section(u'-', -1), &page);
        return pages;
    }();
    return byFingerprint.value(code.section(u'-', -1));
}

bool isScoreFor(const Score& score, const BookPage& page) {
    try {
        return pageOf(parseGameCode(score.code, *page.map)) == &page;
    } catch (const Error&) {
        return false; // a score file may hold any text as a code
    }
}

} // namespace

QByteArray progressBytes(const Progress& progress) {
    QJsonArray levels;
    for (const auto& [level, stars] : progress.levels.asKeyValueRange()) {
        QJsonArray names;
        for (std::size_t star = 0; star < stars.size(); ++star)
            if (stars[star])
                names.append(starNames[star]);
        levels.append(QJsonObject{{"level", level}, {"stars", names}});
    }
    QJsonArray pages;
    for (const auto& [map, record] : progress.pages.asKeyValueRange()) {
        QJsonObject page{{"map", map}, {"solved", record.isSolved}, {"moves", record.moves}};
        if (record.helpedOn.isValid())
            page.insert("helpedOn", record.helpedOn.toString(Qt::ISODate));
        pages.append(page);
    }
    return progressDocument.write({{"levels", levels}, {"puzzles", pages}});
}

Progress parseProgress(const QString& text, const QString& path) {
    Progress progress;
    progressDocument.read(text, path, [&](const Json& json) {
        for (const Json& level : json["levels"].list(0, limits::level)) {
            Stars& stars = progress.levels[level["level"].number(1, limits::level)];
            for (const Json& star : level["stars"].list(0, allStars.size()))
                stars.set(star.oneOf<std::size_t>(starNames));
        }
        for (const Json& page : json["puzzles"].list(0, mostPages))
            progress.pages.insert(page["map"].text(longestWord), readPage(page));
    });
    return progress;
}

void addSolvedPages(Progress& progress, const ScoreBook& book) {
    for (const Score& score : book.scores) {
        const BookPage* page = score.isPuzzle() ? pageWithMapOf(score.code) : nullptr;
        if (page != nullptr && progress.recordOf(*page).moves != score.moves &&
            isScoreFor(score, *page))
            progress.recordFor(*page).addWin(score.moves);
    }
}

} // namespace gridchase
