#include "ui/messages/book_messages.h"

#include "ui/messages/banner.h"

namespace gridchase {
namespace {

Message endingBanner(const Progress& progress) {
    Message banner{Text::tr("The last page"), {}, Message::Tone::Good};
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze, Medal::None})
        if (const int count = progress.countOf(medal); count > 0 || medal != Medal::None)
            banner.rows.append({figureOf(medal), titleOf(medal), QString::number(count)});
    if (!progress.hasFinishedBook())
        return banner;
    banner.text = Text::tr("The End");
    banner.detail = progress.nextPage() == nullptr
                        ? Text::tr("Every chaser is outwitted,\nand not a move was wasted.")
                        : Text::tr("Every chaser is outwitted.\nThere is still gold to be won.");
    banner.parade = QList{iconOf(Figure::Kind::Cat)} + scaredChasers({-1, 0});
    return banner;
}

Message resultOfPage(const Game& game, const Progress& progress) {
    const BookPage& page = *pageOf(game.state().options);
    State solved = game.state();
    solved.par = page.par;
    Message banner = resultBanner(solved);
    Progress thisWin;
    thisWin.award(game);
    banner.parade = {figureOf(thisWin.medalOf(page))};
    if (game.isRanked())
        return banner;
    banner.text = game.isAssisted() ? titleOf(Medal::Bronze) : Text::tr("Solved");
    if (progress.medalOf(page) == Medal::Gold)
        banner.detail = Text::tr("Your gold medal stands.");
    else if (game.isAssisted())
        banner.detail = Text::tr("From tomorrow you can try for gold.");
    else
        banner.detail = Text::tr("A loaded game earns only bronze.");
    return banner;
}

} // namespace

Figure figureOf(Medal medal) {
    return {.kind = Figure::Kind::Medal, .pose = static_cast<std::uint8_t>(medal)};
}

QString titleOf(Medal medal) {
    switch (medal) {
    case Medal::Gold: return Text::tr("Solved in par");
    case Medal::Silver: return Text::tr("Solved in more moves");
    case Medal::Bronze: return Text::tr("Solved with help");
    case Medal::None: break;
    }
    return Text::tr("Still to solve");
}

Message pageBanner(const Game& game, const Progress& progress, bool isEnding) {
    Message result = resultOfPage(game, progress);
    if (!isEnding)
        return result;
    Message ending = endingBanner(progress);
    if (!progress.hasFinishedBook())
        ending.detail = result.text + u'\n' + result.detail;
    return ending;
}

} // namespace gridchase
