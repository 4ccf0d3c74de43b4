#include "ui/menus/lobby_page.h"

#include "core/modes/modes.h"
#include "ui/art/night_figures.h"

#include <QPushButton>

namespace gridchase {
namespace {

ChoiceCard::Face tierFace(int tier, const Progress& progress) {
    ChoiceCard::Face face{.fact = factOf(tiers()[tier - 1]),
                          .isLocked = tier > highestOpenTier(progress)};
    face.note = tierTitle(tier) + QStringLiteral(" · ") + face.fact.text;
    if (tier > 2)
        face.note += u' ' + Text::tr("The difficulties of the tiers before it hold too.");
    face.fact.title = QStringLiteral("%1 · %2").arg(tier).arg(face.fact.title);
    if (face.isLocked)
        face.fact.text = Text::tr("Win tier %1 to open it.").arg(tier - 1);
    if (tier <= progress.tiersWon)
        face.badge = starFigure(true);
    return face;
}

ChoiceCard::Face catFace(const CatBreedRow& row, const Progress& progress) {
    ChoiceCard::Face face{
        .fact = {catFigure(row.breed), Text::tr(row.title), Text::tr("Starts with no charm.")},
        .isLocked = !hasEarned(progress, row.breed)};
    if (row.charm != nullptr) {
        const Fact charm = factOf(*parseCharm(row.charm));
        face.fact.text = Text::tr("Starts with %1.").arg(charm.title);
        face.badge = charm.icon;
        face.note = face.fact.text + u' ' + charm.text;
    }
    if (!face.isLocked)
        return face;
    QStringList needs;
    const auto need = [&](const QString& text, int has, int wanted) {
        if (wanted > 0)
            needs << text.arg(std::min(has, wanted)).arg(wanted);
    };
    need(Text::tr("Roundup stars: %1/%2"), campaignStarsIn(progress), row.campaignStars);
    need(Text::tr("Puzzle medals: %1/%2"), bookMedalsIn(progress), row.bookMedals);
    face.fact.text = needs.join(u'\n');
    return face;
}

} // namespace

LobbyPage::LobbyPage(const Keymap& keymap, const Theme& theme, Actions& actions)
    : NightPage(keymap, theme) {
    setTitle(Text::tr(nightMode.title));
    const auto add = [&](QList<ChoiceCard*>& row, const QString& name) {
        row.append(addCard(new ChoiceCard(ChoiceCard::Shape::Tall, theme, this), name));
        row.last()->setCheckable(true);
        return row.last();
    };
    for (int number = 1; number <= highestTier; ++number) {
        const ChoiceCard* card = add(tiers_, QStringLiteral("tier%1").arg(number));
        connect(card, &ChoiceCard::clicked, this, [=, this] { choose(*card, number, cat()); });
    }
    for (const CatBreedRow& row : catBreeds) {
        const ChoiceCard* card = add(cats_, row.name);
        connect(card, &ChoiceCard::clicked, this, [=, this] { choose(*card, tier(), row.breed); });
    }
    start_ = addButton("start", Text::tr("Start the run"));
    connect(start_, &QPushButton::clicked, this, &LobbyPage::startAsked);
    connect(addButton("scores", titleOf(Action::Scores)), &QPushButton::clicked,
            actions[Action::Scores], &QAction::trigger);
    connect(addButton("leave", Text::tr("Start page")), &QPushButton::clicked,
            actions[Action::Leave], &QAction::trigger);
}

void LobbyPage::present(const Options& options, const Progress& progress) {
    options_ = options;
    options_.tier = std::min(options.tier, highestOpenTier(progress));
    options_.cat = hasEarned(progress, options.cat) ? options.cat : CatBreed::Ginger;
    for (int index = 0; index < tiers_.size(); ++index)
        tiers_[index]->present(tierFace(index + 1, progress));
    for (int index = 0; index < cats_.size(); ++index)
        cats_[index]->present(catFace(catBreeds[index], progress));
    markChosen();
}

void LobbyPage::choose(const ChoiceCard& card, int tier, CatBreed cat) {
    if (card.face().isLocked) {
        showRemark(Text::tr("Not open yet.") + u' ' +
                   QString(card.face().fact.text).replace(u'\n', QStringLiteral(" · ")));
        return;
    }
    options_.tier = tier;
    options_.cat = cat;
    markChosen();
    emit runChosen(tier, cat);
}

// And leaves Enter to start the run.
void LobbyPage::markChosen() {
    for (int index = 0; index < tiers_.size(); ++index)
        tiers_[index]->setChecked(index + 1 == tier());
    for (int index = 0; index < cats_.size(); ++index)
        cats_[index]->setChecked(catBreeds[index].breed == cat());
    start_->setFocus();
    showRemark({});
}

void LobbyPage::arrange(QRect room) {
    const int height = room.height() / 2;
    placeInRow(tiers_, {room.left(), room.top(), room.width(), height - 1}, room.width());
    placeInRow(cats_, {room.left(), room.top() + height, room.width(), height}, room.width());
}

QString LobbyPage::prompt() const {
    const QString chosen = tierTitle(tier()) + QStringLiteral(" · ") + Text::tr(rowOf(cat()).title);
    if (options_.level > 1 || !isPlainNight(options_))
        return chosen + u'\n' + Text::tr("With your game settings, this run earns no tier.");
    const QString charm = cats_[static_cast<int>(cat())]->face().note;
    return chosen + u'\n' + (charm.isEmpty() ? Text::tr(nightMode.tagline) : charm);
}

} // namespace gridchase
