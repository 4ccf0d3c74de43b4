#include "ui/menus/story_page.h"

#include "ui/art/night_figures.h"
#include "ui/menus/fact_sign.h"
#include "ui/messages/pack_messages.h"

#include <QKeyEvent>
#include <QPushButton>

namespace gridchase {
namespace {

// The cat and its tier, or in a daily run the medal.
Fact portraitOf(const State& state) {
    const Options& options = state.options;
    if (!state.mode().isDaily) {
        Figure cat = catFigure(options.cat);
        cat.mood = state.status == Status::Won ? Figure::Mood::Plain : Figure::Mood::Sad;
        return {cat, Text::tr(rowOf(options.cat).title), tierTitle(options.tier)};
    }
    const Medal medal = dayRecordOf(state).medal;
    const MedalTargets targets = medalTargets(options);
    const std::array next{targets.bronze, targets.silver, targets.gold};
    QStringList lines{dateOf(options.seed).toString(Qt::ISODate)};
    if (const auto index = static_cast<std::size_t>(medal); index < next.size())
        lines
            << Text::tr("%1 at %2").arg(medalTitle(static_cast<Medal>(index + 1))).arg(next[index]);
    return {figureOf(medal), medalTitle(medal), lines.join(u'\n').trimmed()};
}

std::optional<Fact> newsOf(const State& state, const Progress& before, const Progress& after) {
    if (const int tier = highestOpenTier(after); tier > highestOpenTier(before)) {
        const Fact difficulty = factOf(tiers()[tier - 1]);
        return Fact{difficulty.icon, Text::tr("Tier %1 is open!").arg(tier), difficulty.asLine()};
    }
    if (after.tiersWon > before.tiersWon)
        return Fact{starFigure(true), Text::tr("Every tier is won!")};
    const QDate day = dateOf(state.options.seed);
    if (const DayRecord best = after.days.value(day); best != before.days.value(day))
        return Fact{figureOf(best.medal), Text::tr("Your best of the day"),
                    streakText(streakOn(after, QDate::currentDate()))};
    return std::nullopt;
}

// Empty if it has counted.
QString whyRunEarnsNothing(const Game& game, const Progress& progress) {
    const Options& options = game.state().options;
    if (!game.isRanked() || !isPlainNight(options))
        return Text::tr("Only a ranked run with the usual settings earns a tier or a medal.");
    if (game.mode().isDaily && !countsForItsDate(game, QDate::currentDate()))
        return Text::tr("A run counts for the calendar only on its own day or the next.");
    if (options.tier > highestOpenTier(progress))
        return Text::tr("A tier counts only once the one before it is won.");
    return {};
}

} // namespace

StoryPage::StoryPage(const Game& game, const Progress& before, const Progress& after,
                     const Keymap& keymap, const Theme& theme, Actions& actions)
    : NightPage(keymap, theme), portrait_(new ChoiceCard(ChoiceCard::Shape::Tall, theme, this)),
      ending_(new FactSign(Text::tr("How it ended"), theme, 15, this)),
      figures_(new FactSign(Text::tr("The run in figures"), theme, 15, this)),
      held_(addHeldCharms(game.state())), prompt_(whyRunEarnsNothing(game, after)) {
    const State& state = game.state();
    setTitle(state.status == Status::Won ? Text::tr("You kept the watch!")
                                         : Text::tr("The watch is over"));
    portrait_->present({portraitOf(state)});
    portrait_->setObjectName("portrait");
    portrait_->setFocusPolicy(Qt::NoFocus);
    portrait_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QList<Fact> ending{endingOf(state)};
    if (const std::optional<Fact> news = newsOf(state, before, after))
        ending.append(*news);
    ending_->setObjectName("ending");
    ending_->present(ending, static_cast<int>(ending.size()));
    figures_->setObjectName("figures");
    figures_->present(figuresOfRun(state), 3);
    addButtons(game, after, actions);
}

void StoryPage::addButtons(const Game& game, const Progress& progress, Actions& actions) {
    const auto add = [&](const char* name, const QString& text, Action action) {
        QPushButton* button = addButton(name, text);
        connect(button, &QPushButton::clicked, this,
                [&actions, action] { actions.trigger(action); });
        return button;
    };
    const State& state = game.state();
    const bool isDaily = state.mode().isDaily;
    setFocusProxy(
        add("new", isDaily ? Text::tr("Play again") : Text::tr("New run"), Action::NewBoard));
    if (isDaily) {
        const QDate today = QDate::currentDate();
        const QString result =
            resultForChat(state.options, dayRecordOf(state),
                          countsForItsDate(game, today) ? std::optional(streakOn(progress, today))
                                                        : std::nullopt);
        connect(addButton("copy", Text::tr("Copy result")), &QPushButton::clicked, this,
                [this, result] { emit copyAsked(result); });
    } else {
        add("again", Text::tr("Same seed again"), Action::Retry);
    }
    connect(addButton("lobby", isDaily ? Text::tr("Calendar") : Text::tr("Tier and cat")),
            &QPushButton::clicked, this, &StoryPage::lobbyAsked);
    if (state.status == Status::Over)
        add("replay", Text::tr("Watch the moment"), Action::Replay);
    add("leave", Text::tr("Start page"), Action::Leave);
}

void StoryPage::arrange(QRect room) {
    placeHeldCharms(held_, room);
    if (const int spare = room.height() - scaled(330); spare > 0)
        room -= QMargins(0, spare / 2, 0, spare / 2);
    portrait_->setGeometry({room.topLeft(), QSize(room.width() / 4, room.height())});
    room.setLeft(portrait_->geometry().right() + 1);
    ending_->setGeometry({room.topLeft(), QSize(room.width(), room.height() * 42 / 100)});
    room.setTop(ending_->geometry().bottom() + 1);
    figures_->setGeometry(room);
}

void StoryPage::keyPressEvent(QKeyEvent* event) {
    if (keymap().actionFor(*event) == Action::Down && !event->isAutoRepeat() &&
        qobject_cast<QPushButton*>(focusWidget()) != nullptr)
        emit leftDownward();
    else
        NightPage::keyPressEvent(event);
}

} // namespace gridchase
