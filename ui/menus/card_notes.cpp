#include "ui/menus/card_notes.h"

#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

QString dotted(const QStringList& parts) {
    return parts.join(QStringLiteral(" · "));
}

QString unusualSettings(const Mode& mode, const Preferences& preferences) {
    const Options options = preferences.newOptions(mode);
    const Options usual = defaultsFor(options);
    QStringList parts;
    if (options.rats != usual.rats)
        parts << Text::tr("Rats: %1").arg(options.rats);
    if (options.level != usual.level)
        parts << Text::tr("From level %1").arg(options.level);
    if (options.size && options.size != usual.size)
        parts << describe(*options.size);
    if (options.planks != usual.planks)
        parts << Text::tr("Planks: %1").arg(options.planks);
    if (options.goal != usual.goal)
        parts << Text::tr("Fish");
    if (preferences.choices.value(mode.name).keepsSeed)
        parts << Text::tr("Seed %1").arg(options.seed);
    if (options.chasers != usual.chasers)
        parts << describe(options.chasers);
    return dotted(parts);
}

int mostPoints(const Options& options, const ScoreBook& book) {
    const QString variant = variantCode(options);
    const QString code = gameCode(options);
    int points = 0;
    for (const Score& score : book.scores)
        if (score.variant == variant && (!options.mode->isDaily || score.code == code))
            points = std::max(points, score.points);
    return points;
}

// With the settings that a new game would have, or if there is none yet, with the usual ones.
QString bestResult(const Mode& mode, const ScoreBook& book, const Preferences& preferences) {
    const Options options = preferences.newOptions(mode);
    int points = mostPoints(options, book);
    if (points == 0)
        points = mostPoints(defaultsFor(options), book);
    QStringList parts;
    if (points > 0)
        parts << Text::tr("Best %1").arg(points);
    if (const int level = book.highestLevels.value(mode.name); level > 1 && !mode.stars)
        parts << (points > 0 ? Text::tr("level %1") : Text::tr("Level %1 reached")).arg(level);
    return dotted(parts);
}

CardNotes bookNotes(const Options* kept, const Progress& progress) {
    const auto total = static_cast<double>(bookPages().size());
    CardNotes notes{.best = progressOn(bookShelf(), progress),
                    .share = 1 - progress.countOf(Medal::None) / total};
    if (kept != nullptr)
        notes.next = continueText(*kept);
    else if (const BookPage* page = progress.nextPage(); page != nullptr && notes.share > 0)
        notes.next = Text::tr("Next: %1").arg(wordsFor(bundledOptions(*page->map)).title);
    return notes;
}

} // namespace

QString continueText(const Options& kept) {
    if (pageOf(kept) != nullptr)
        return Text::tr("Continue “%1”").arg(wordsFor(bundledOptions(*pageOf(kept)->map)).title);
    if (const QDate day = dateOf(kept.seed); kept.mode->isDaily)
        return Text::tr("Continue the board of %1")
            .arg(day.isValid() ? day.toString(Qt::ISODate) : QString::number(kept.seed));
    return kept.mode->isGame()
               ? Text::tr("Continue %1, level %2").arg(Text::tr(kept.mode->title)).arg(kept.level)
               : Text::tr("Continue drawing");
}

std::optional<int> levelToGoOnWith(const Progress& progress, const Preferences& preferences) {
    const bool isUsual = unusualSettings(*roundupShelf().mode, preferences).isEmpty();
    return isUsual && !progress.levels.isEmpty() ? progress.nextLevel() : std::nullopt;
}

QString progressOn(Shelf shelf, const Progress& progress) {
    if (!shelf.isBook && progress.levels.isEmpty())
        return Text::tr("%1 levels").arg(levelsOf(roundupMode).size());
    if (shelf.isBook && progress.countOf(Medal::None) == std::ssize(bookPages()))
        return Text::tr("%1 puzzles").arg(bookPages().size());
    if (!shelf.isBook)
        return Text::tr("%1 of %2 stars")
            .arg(progress.starCount())
            .arg(levelsOf(roundupMode).size() * allStars.size());
    return Text::tr("%1 of %2 solved · %3 gold")
        .arg(std::ssize(bookPages()) - progress.countOf(Medal::None))
        .arg(bookPages().size())
        .arg(progress.countOf(Medal::Gold));
}

CardNotes notesFor(Shelf shelf, const Options* kept, const ScoreBook& scores,
                   const Progress& progress, const Preferences& preferences) {
    if (shelf.isBook)
        return bookNotes(kept, progress);
    const Mode& mode = *shelf.mode;
    CardNotes notes{.settings = unusualSettings(mode, preferences),
                    .best = bestResult(mode, scores, preferences)};
    if (hasLevelMap(shelf)) {
        QStringList parts{progressOn(shelf, progress), notes.best};
        parts.removeAll(QString());
        notes.best = dotted(parts);
        notes.share = static_cast<double>(progress.levels.size()) /
                      static_cast<double>(levelsOf(roundupMode).size());
        if (const std::optional<int> level = levelToGoOnWith(progress, preferences))
            notes.next = Text::tr("Next: level %1").arg(*level);
    }
    if (kept != nullptr)
        notes.next = mode.isGame() && !mode.isDaily ? Text::tr("Continue level %1").arg(kept->level)
                                                    : Text::tr("Continue");
    return notes;
}

} // namespace gridchase
