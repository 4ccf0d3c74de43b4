#include "ui/menus/offer_page.h"

#include "core/night/run.h"

#include <QKeyEvent>

namespace gridchase {
namespace {

// None if the player's map or settings allow no such board. Choosing it then says why.
std::optional<State> nextBoardOf(const State& won, int choice) try {
    Options next = won.options;
    ++next.level;
    return won.mode().boardForRun(won, next, choice);
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

OfferPage::OfferPage(const State& won, const Keymap& keymap, const Theme& theme)
    : NightPage(keymap, theme), offersCharms_(!charmOffers(won).isEmpty()) {
    if (offersCharms_)
        offerCharms(charmOffers(won));
    else
        offerBoards(won);
    held_ = addHeldCharms(won);
}

void OfferPage::offer(ChoiceCard* card, const QString& name, const ChoiceCard::Face& face,
                      const Input& input) {
    offers_.append(addCard(card, name));
    card->present(face);
    connect(card, &ChoiceCard::clicked, this, [this, input] { emit chosen(input); });
}

void OfferPage::offerCharms(const QList<const Charm*>& charms) {
    setTitle(Text::tr("Pick a charm"));
    for (const Charm* charm : charms)
        offer(new ChoiceCard(ChoiceCard::Shape::Tall, theme(), this),
              QStringLiteral("offer-") + charm->name, {factOf(*charm)}, command::Pick{charm});
}

void OfferPage::offerBoards(const State& won) {
    setTitle(
        Text::tr("Choose board %1 of %2").arg(won.options.level + 1).arg(won.mode().lastLevel));
    const QList<BoardPlan> plans = nextBoards(won);
    for (int choice = 0; choice < plans.size(); ++choice) {
        const BoardPlan& plan = plans[choice];
        const std::optional<State> board = nextBoardOf(won, choice);
        ChoiceCard::Face face{.fact = {factOf(*plan.twist).icon,
                                       Text::tr(titleOf(board ? board->world : plan.world))},
                              .details = {factOf(*plan.twist), factOf(plan.reward)}};
        if (plan.boss != nullptr)
            face.details.append(factOf(*plan.boss));
        offer(board ? new ChoiceCard(*board, theme(), this)
                    : new ChoiceCard(ChoiceCard::Shape::Tall, theme(), this),
              QStringLiteral("board%1").arg(choice + 1), face, input::Continue{choice});
    }
}

void OfferPage::arrange(QRect room) {
    placeHeldCharms(held_, room);
    if (const int spare = room.height() - scaled(360); offersCharms_ && spare > 0)
        room -= QMargins(0, spare / 2, 0, spare / 2);
    placeInRow(offers_, room, offersCharms_ ? 265 : 400);
}

QString OfferPage::prompt() const {
    return (keymap().usesPad()
                ? Text::tr("Select a card with the left stick, and press %1.")
                : Text::tr("Click a card, or select one with the move keys and press %1."))
        .arg(keymap().label(Action::Confirm));
}

void OfferPage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Action> action = keymap().actionFor(*event);
    const std::optional<Direction> way = action ? directionOf(*action) : std::nullopt;
    if (hasSelection() || !way) {
        NightPage::keyPressEvent(event);
        return;
    }
    // The card on that side, or for up and down the one in the middle.
    if (!event->isAutoRepeat())
        offers_[(offset(*way).x + 1) * (offers_.size() - 1) / 2]->setFocus();
}

} // namespace gridchase
