#include "ui/messages/night_words.h"

#include "core/formats/game_code.h"
#include "core/night/boss.h"
#include "core/night/run.h"
#include "core/roundup/feeding.h"
#include "core/strategies/strategy.h"
#include "ui/art/night_figures.h"
#include "ui/messages/mode_view.h"

namespace gridchase {
namespace {

// Rats eat from a plate in the moment that a pen shuts them in with it.
bool hasJustPennedPlate(const State& state) {
    const RoundupState& roundup = *state.roundup;
    return std::ranges::any_of(roundup.pens, [&](const Pen& pen) {
        return pen.shutAt >= state.ticks - 1 &&
               std::ranges::any_of(roundup.plates,
                                   [&](Cell plate) { return pen.cells.contains(plate); });
    });
}

QString whoTookLastWedge(const State& state) {
    if (hasCongaJustEaten(state))
        return Text::tr("The Conga ate the last wedge in wave %1.");
    return hasJustPennedPlate(state)
               ? Text::tr("Rats that you penned in with a plate ate the last wedge in wave %1.")
               : Text::tr("The rats carried the last wedge home in wave %1.");
}

} // namespace

QString Fact::asLine() const {
    return text.isEmpty() ? title : Text::tr("%1: %2").arg(title, text);
}

Fact factOf(const Charm& charm) {
    return {charmFigure(charm), Text::tr(charm.title), Text::tr(charm.about)};
}

Fact factOf(const Twist& twist) {
    return {twistFigure(twist), Text::tr(twist.title), Text::tr(twist.about)};
}

Fact factOf(Reward reward) {
    return {rewardFigure(reward), Text::tr("Reward: %1").arg(Text::tr(rowOf(reward).title)),
            Text::tr(rowOf(reward).about)};
}

Fact factOf(const BossKind& boss, int stage) {
    return {bossFigure(boss), Text::tr(boss.title), Text::tr(boss.stages[stage])};
}

Fact causeOfLoss(const State& state) {
    if (wasRunDown(state)) {
        const BossKind& boss = *state.night->boss->kind;
        return {bossFigure(boss), Text::tr("%1 ran you down!").arg(Text::tr(boss.title))};
    }
    if (state.status == Status::Over && cheeseLeft(state) == 0)
        return {{Figure::Kind::Plate},
                Text::tr("The cheese is gone!"),
                whoTookLastWedge(state).arg(state.roundup->wavesBegun)};
    if (const Strategy* catcher = catcherOf(state))
        return {chaserFigure(catcher), caughtText(state)};
    return {{Figure::Kind::CaughtCat},
            state.ticks >= limits::counter ? Text::tr("Out of time") : caughtText(state)};
}

Fact endingOf(const State& state) {
    const std::optional<Boss>& boss = state.night->boss;
    if (state.status == Status::Won)
        return {boss ? bossFigure(*boss->kind) : starFigure(true),
                boss ? Text::tr("%1 is beaten!").arg(Text::tr(boss->kind->title))
                     : Text::tr("You held out!"),
                Text::tr("The larder is safe until morning.")};
    Fact cause = causeOfLoss(state);
    if (cause.text.isEmpty())
        cause.text = Text::tr("Your last life went on board %1, in wave %2.")
                         .arg(state.options.level)
                         .arg(std::max(1, state.roundup->wavesBegun));
    return cause;
}

QList<Fact> figuresOfRun(const State& state) {
    const NightRun& run = state.night->run;
    const int seconds = run.earlierTicks / ticksPerSecond + state.ticks / ticksPerSecond;
    return {
        {rewardFigure(Reward::Points), QString::number(state.score), Text::tr("Score")},
        {starFigure(true),
         Text::tr("%1 of %2").arg(boardsClearedIn(state)).arg(state.mode().lastLevel),
         Text::tr("Boards cleared")},
        {iconOf(Figure::Kind::Plank), QString::number(run.bestPen),
         run.bestPen > 0 ? Text::tr("Best pen, on board %1").arg(run.bestPenBoard)
                         : Text::tr("Best pen")},
        {iconOf(Figure::Kind::Rat), QString::number(run.ratsEaten), Text::tr("Rats eaten")},
        {iconOf(Figure::Kind::Cheese), QString::number(cheeseLeft(state)), Text::tr("Cheese left")},
        {twistFigure(tiers().front()), clockText(seconds), Text::tr("Time")}};
}

QString medalTitle(Medal medal) {
    switch (medal) {
    case Medal::Gold: return Text::tr("Gold medal");
    case Medal::Silver: return Text::tr("Silver medal");
    case Medal::Bronze: return Text::tr("Bronze medal");
    case Medal::None: break;
    }
    return Text::tr("No medal");
}

QString streakText(int days) {
    return Text::tr("Streak: %1").arg(days);
}

QString resultForChat(Options day, const DayRecord& record, std::optional<int> streak) {
    day.level = 1;
    day.revision = record.revision;
    const QString dot = QStringLiteral(" · ");
    const QDate date = dateOf(day.seed);
    return QStringList{
        QStringLiteral("Gridchase") + dot + Text::tr(day.mode->title) + dot +
            (date.isValid() ? date.toString(Qt::ISODate) : Text::tr("Seed %1").arg(day.seed)),
        Text::tr("Twist: %1").arg(Text::tr(boardsFor(day).first().twist->title)),
        Text::tr("Score: %1").arg(record.points) + dot + medalTitle(record.medal),
        Text::tr("Boards: %1 of %2").arg(record.boards).arg(day.mode->lastLevel) + dot +
            Text::tr("Best pen: %1").arg(record.bestPen) + dot +
            (streak ? streakText(*streak) : Text::tr("Not counted")),
        gameCode(day)}
        .join(u'\n');
}

} // namespace gridchase
