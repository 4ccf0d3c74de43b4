#include "core/storage/trophy_file.h"

#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/formats/json.h"

namespace gridchase {
namespace {

constexpr DocumentKind trophyDocument{"gridchase-progress", 1};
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

QByteArray trophyBytes(const Trophies& trophies) {
    QJsonArray levels;
    for (const auto& [level, stars] : trophies.levels.asKeyValueRange()) {
        QJsonArray names;
        for (std::size_t feat = 0; feat < stars.size(); ++feat)
            if (stars[feat])
                names.append(featNames[feat]);
        levels.append(QJsonObject{{"level", level}, {"stars", names}});
    }
    QJsonArray pages;
    for (const auto& [map, record] : trophies.pages.asKeyValueRange()) {
        QJsonObject page{{"map", map}, {"solved", record.isSolved}, {"moves", record.moves}};
        if (record.helpedOn.isValid())
            page.insert("helpedOn", record.helpedOn.toString(Qt::ISODate));
        pages.append(page);
    }
    return trophyDocument.write({{"levels", levels}, {"puzzles", pages}});
}

Trophies parseTrophies(const QString& text, const QString& path) {
    Trophies trophies;
    trophyDocument.read(text, path, [&](const Json& json) {
        for (const Json& level : json["levels"].list(0, limits::level)) {
            Stars& stars = trophies.levels[level["level"].number(1, limits::level)];
            for (const Json& star : level["stars"].list(0, feats.size()))
                stars.set(star.oneOf<std::size_t>(featNames));
        }
        for (const Json& page : json["puzzles"].list(0, mostPages))
            trophies.pages.insert(page["map"].text(longestWord), readPage(page));
    });
    return trophies;
}

void addSolvedPages(Trophies& trophies, const ScoreBook& book) {
    for (const Score& score : book.scores) {
        const BookPage* page = score.isPuzzle() ? pageWithMapOf(score.code) : nullptr;
        if (page != nullptr && trophies.recordOf(*page).moves != score.moves &&
            isScoreFor(score, *page))
            trophies.recordFor(*page).addWin(score.moves);
    }
}

} // namespace gridchase
