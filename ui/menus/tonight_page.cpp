#include "ui/menus/tonight_page.h"

#include "core/night/run.h"
#include "ui/menus/fact_sign.h"
#include "ui/menus/medal_calendar.h"
#include "ui/messages/pack_messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QToolButton>

namespace gridchase {
namespace {

QList<Fact> rulesOfDay(const Options& day) {
    QList<Fact> facts{factOf(*boardsFor(day).first().twist)};
    facts.first().title = Text::tr("Twist: %1").arg(facts.first().title);
    for (const Charm* charm : startingCharms(day))
        facts.append(factOf(*charm));
    return facts;
}

QList<Fact> targetsOfDay(const Options& day) {
    const MedalTargets targets = medalTargets(day);
    const auto target = [](Medal medal, int points) {
        return Fact{figureOf(medal), QString::number(points), medalTitle(medal)};
    };
    return {target(Medal::Bronze, targets.bronze), target(Medal::Silver, targets.silver),
            target(Medal::Gold, targets.gold)};
}

} // namespace

TonightPage::TonightPage(const Keymap& keymap, const Theme& theme, Actions& actions,
                         const QLocale& language)
    : NightPage(keymap, theme), rules_(new FactSign(Text::tr("Twist and charms"), theme, 14, this)),
      targets_(new FactSign(Text::tr("Medal targets"), theme, 13, this)),
      calendar_(new MedalCalendar(theme, language, this)),
      play_(addButton("play", Text::tr("Play"))) {
    rules_->setObjectName("rules");
    targets_->setObjectName("targets");
    addChoice(calendar_->earlierButton());
    addChoice(calendar_->laterButton());
    connect(play_, &QPushButton::clicked, this, &TonightPage::playAsked);
    connect(addButton("copy", Text::tr("Copy result")), &QPushButton::clicked, this, [this] {
        if (result_)
            QGuiApplication::clipboard()->setText(*result_);
        showRemark(result_ ? Text::tr("Copied the result. Paste it into a chat.")
                           : Text::tr("You have no result for today yet."));
    });
    connect(addButton("scores", titleOf(Action::Scores)), &QPushButton::clicked,
            actions[Action::Scores], &QAction::trigger);
    connect(addButton("leave", Text::tr("Start page")), &QPushButton::clicked,
            actions[Action::Leave], &QAction::trigger);
}

void TonightPage::present(const Options& options, const Progress& progress) {
    const QDate today = dateOf(options.seed);
    const QString dot = QStringLiteral(" · ");
    rules_->present(rulesOfDay(options), 1);
    targets_->present(targetsOfDay(options), 3);
    calendar_->present(progress, today);

    const DayRecord best = progress.days.value(today);
    const bool hasPlayed = progress.days.contains(today);
    result_.reset();
    if (hasPlayed)
        result_ = resultForChat({.mode = options.mode, .seed = options.seed}, best,
                                streakOn(progress, today));
    prompt_ = hasPlayed
                  ? Text::tr("Your best today: %1").arg(best.points) + dot + medalTitle(best.medal)
                  : Text::tr(options.mode->tagline);
    if (options.level > 1 || !isPlainNight(options))
        prompt_ += u'\n' + Text::tr("With your game settings, this run earns no medal.");
    setTitle(Text::tr(options.mode->title) + dot + today.toString(Qt::ISODate));
    play_->setFocus();
    showRemark({});
}

void TonightPage::arrange(QRect room) {
    const int half = room.width() / 2;
    const int targets = scaled(78);
    rules_->setGeometry(room.left(), room.top(), half, room.height());
    room.setLeft(room.left() + half);
    targets_->setGeometry(room.left(), room.top(), room.width(), targets);
    room.setTop(room.top() + targets);
    calendar_->setGeometry(room);
}

} // namespace gridchase
