#include "ui/menus/card_notes.h"

#include "core/formats/game_code.h"
#include "core/modes/modes.h"
#include "core/packs/night_progress.h"
#include "core/strategies/strategy.h"
#include "ui/messages/pack_messages.h"

namespace gridchase {
namespace {

QString dotted(QStringList parts) {
    parts.removeAll(QString());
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
    if (const int level = book.highestLevels.value(mode.name);
        level > 1 && mode.stars == nullptr && !mode.isNightWatch())
        parts << (points > 0 ? Text::tr("level %1") : Text::tr("Level %1 reached")).arg(level);
    return dotted(parts);
}

QString nightStanding(const Mode& mode, const ScoreBook& book, const Progress& progress) {
    if (mode.isDaily) {
        const int streak = streakOn(progress, QDate::currentDate());
        return streak > 0 ? Text::tr("Streak: %1").arg(streak) : QString();
    }
    if (progress.tiersWon > 0)
        return Text::tr("Tier %1 won").arg(progress.tiersWon);
    const int board = book.highestLevels.value(mode.name);
    return board > 1 ? Text::tr("Board %1 reached").arg(board) : QString();
}

QString continueNote(const Options& kept) {
    if (kept.mode->isNightWatch())
        return Text::tr("Continue board %1").arg(kept.level);
    return kept.mode->isGame() && !kept.mode->isDaily
               ? Text::tr("Continue level %1").arg(kept.level)
               : Text::tr("Continue");
}

} // namespace

QString Card::title() const {
    return pack != nullptr ? pack->title() : Text::tr(mode->title);
}

QList<Card> startPageCards() {
    QList<Card> cards;
    // Today's card is a Night Watch. The plain daily board is in the menus.
    for (const Mode* mode : modes())
        if (!mode->isDaily || mode->isNightWatch())
            cards.append({mode, mode->hasLevels ? &campaignOf(*mode) : nullptr});
    cards.insert(1, {&chasePuzzleMode(), &puzzleBook()});
    return cards;
}

QString continueText(const Options& kept) {
    if (kept.map && kept.mode->isGame()) {
        const QString title = titleOf(PackLevel{.options = kept});
        return title.isEmpty() ? Text::tr("Continue %1 on your map").arg(Text::tr(kept.mode->title))
                               : Text::tr("Continue “%1”").arg(excerpt(title));
    }
    if (const QDate day = dateOf(kept.seed); kept.mode->isDaily)
        return (kept.mode->isNightWatch() ? Text::tr("Continue the watch of %1")
                                          : Text::tr("Continue the board of %1"))
            .arg(day.isValid() ? day.toString(Qt::ISODate) : QString::number(kept.seed));
    if (kept.mode->isNightWatch())
        return Text::tr("Continue %1, board %2").arg(Text::tr(kept.mode->title)).arg(kept.level);
    return kept.mode->isGame()
               ? Text::tr("Continue %1, level %2").arg(Text::tr(kept.mode->title)).arg(kept.level)
               : Text::tr("Continue drawing");
}

std::optional<int> levelToGoOnWith(const Card& card, const Progress& progress,
                                   const Preferences& preferences) {
    if (card.pack == nullptr)
        return std::nullopt;
    const PackSummary summary = progress.summaryOf(*card.pack);
    if (card.isMode() && (summary.won == 0 || !unusualSettings(*card.mode, preferences).isEmpty()))
        return std::nullopt;
    return summary.next;
}

CardNotes notesFor(const Card& card, const Options* kept, const ScoreBook& scores,
                   const Progress& progress, const Preferences& preferences) {
    const Mode& mode = *card.mode;
    CardNotes notes;
    if (card.isMode())
        notes = {.settings = unusualSettings(mode, preferences),
                 .best = bestResult(mode, scores, preferences)};
    if (mode.isNightWatch())
        notes.best = dotted({notes.best, nightStanding(mode, scores, progress)});
    if (const LevelPack* pack = card.pack) {
        notes.best = dotted({progressText(*pack, progress), notes.best});
        notes.share = progress.summaryOf(*pack).won / static_cast<double>(pack->levels.size());
        if (const auto next = levelToGoOnWith(card, progress, preferences); next && notes.share > 0)
            notes.next = card.isMode() ? Text::tr("Next: level %1").arg(*next + 1)
                                       : Text::tr("Next: %1").arg(titleOf(pack->levels[*next]));
    }
    if (kept != nullptr && !card.isMode())
        notes.next = continueText(*kept);
    else if (kept != nullptr)
        notes.next = continueNote(*kept);
    return notes;
}

} // namespace gridchase
