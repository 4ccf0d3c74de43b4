#include "ui/messages/pack_messages.h"

#include "core/formats/bundled_maps.h"

#include <QFileInfo>
#include <QtMath>

namespace gridchase {
namespace {

Message resultOfLevel(const Game& game, const LevelInPack& at, const Progress& progress) {
    const Mode& mode = game.mode();
    State won = game.state();
    won.options.level = at.number();
    if (at.level().par > 0)
        won.par = at.level().par;
    Message banner = viewOf(mode).result(won);
    if (mode.stars != nullptr)
        return banner;
    LevelRecord thisWin;
    thisWin.addWin(game, at.level());
    banner.parade = {figureOf(thisWin.medalIn(at.level()))};
    if (game.isRanked())
        return banner;
    banner.text = game.isAssisted() ? titleOf(Medal::Bronze, mode) : Text::tr("Solved");
    if (progress.medalOf(at) == Medal::Gold)
        banner.detail = Text::tr("Your gold medal stands.");
    else if (!game.isAssisted())
        banner.detail = Text::tr("A loaded game earns only bronze.");
    else if (mode.isPuzzle())
        banner.detail = Text::tr("From tomorrow you can try for gold.");
    return banner;
}

} // namespace

Figure figureOf(Medal medal) {
    return {.kind = Figure::Kind::Medal, .pose = static_cast<std::uint8_t>(medal)};
}

QString titleOf(Medal medal, const Mode& mode) {
    switch (medal) {
    case Medal::Gold:
        return mode.isPuzzle() ? Text::tr("Solved in par") : Text::tr("Won without help");
    case Medal::Silver: return Text::tr("Solved in more moves");
    case Medal::Bronze:
        return mode.isPuzzle() ? Text::tr("Solved with help") : Text::tr("Won with help");
    case Medal::None: break;
    }
    return mode.isPuzzle() ? Text::tr("Still to solve") : Text::tr("Still to win");
}

Message countedIn(Message tally, double progress) {
    constexpr double sharePerStar = 0.2;
    const auto dim = [&](Figure& figure, qsizetype index) {
        if (figure.kind == Figure::Kind::Star &&
            progress < sharePerStar * static_cast<double>(index + 1))
            figure = starFigure(false);
    };
    for (qsizetype index = 0; index < tally.parade.size(); ++index)
        dim(tally.parade[index], index);
    for (qsizetype index = 0; index < tally.rows.size(); ++index) {
        Message::Row& row = tally.rows[index];
        dim(row.icon, index);
        if (constexpr int steps = 12; row.value.startsWith(u'+'))
            row.value =
                u'+' + QString::number(row.value.toLongLong() *
                                       std::min(steps, qFloor(progress * 1.2 * steps)) / steps);
    }
    return tally;
}

QString titleOf(const PackLevel& level) {
    const QString title = wordsFor(level.options).title;
    return title.isEmpty() ? oneLine(QFileInfo(level.options.playedMap()->name).completeBaseName())
                           : title;
}

QString progressText(const LevelPack& pack, const Progress& progress) {
    const PackSummary summary = progress.summaryOf(pack);
    if (summary.won == 0)
        return Text::tr(pack.words.count).arg(pack.levels.size());
    QStringList parts;
    if (!summary.medals.isEmpty())
        parts << Text::tr("%1 of %2 solved · %3 gold")
                     .arg(summary.won)
                     .arg(pack.levels.size())
                     .arg(summary.medals[Medal::Gold]);
    if (summary.mostStars > 0)
        parts << Text::tr("%1 of %2 stars").arg(summary.stars).arg(summary.mostStars);
    return parts.join(QStringLiteral(" · "));
}

StatusReading readingFor(const LevelInPack& at) {
    const char* section = at.level().section;
    const QString where = section != nullptr ? Text::tr(section) : at.pack.title();
    return {QStringLiteral("%1 · %2/%3")
                .arg(excerpt(where, StatusReading::longestTitle), QString::number(at.number()),
                     QString::number(at.pack.levels.size())),
            excerpt(titleOf(at.level()), StatusReading::longestTitle)};
}

Message packBanner(const Game& game, const LevelInPack& at, const Progress& progress,
                   bool isEnding) {
    Message banner = resultOfLevel(game, at, progress);
    if (!isEnding)
        return banner;
    const PackSummary summary = progress.summaryOf(at.pack);
    const bool hasStars = game.mode().stars != nullptr;
    if (!hasStars)
        for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze, Medal::None})
            if (const int count = summary.medals[medal]; count > 0 || medal != Medal::None)
                banner.rows.append(
                    {figureOf(medal), titleOf(medal, game.mode()), QString::number(count)});
    if (!at.pack.isOneRun() && !progress.hasFinished(at.pack)) {
        banner.detail = (banner.text + u'\n' + banner.detail).trimmed();
        banner.text = Text::tr("The last level");
        return banner;
    }
    banner.text = Text::tr(at.pack.words.endingTitle);
    banner.detail = Text::tr(at.pack.words.ending);
    if (summary.medals[Medal::Silver] + summary.medals[Medal::Bronze] > 0)
        banner.detail += u'\n' + Text::tr("There is still gold to be won.");
    banner.parade = hasStars ? QList<Figure>{iconOf(Figure::Kind::Cheese),
                                             {Figure::Kind::Cat},
                                             {Figure::Kind::King}} +
                                   scaredChasers({1, 0})
                             : QList{iconOf(Figure::Kind::Cat)} + scaredChasers({-1, 0});
    return banner;
}

} // namespace gridchase
