#pragma once

#include "core/model/input.h"
#include "ui/menus/night_page.h"

namespace gridchase {

// Between two boards: the charms on offer, or once one is picked, the next boards. No card is
// selected at first, so that Enter alone never chooses.
class OfferPage : public NightPage {
    Q_OBJECT

public:
    OfferPage(const State& won, const Keymap& keymap, const Theme& theme);

    // It has the room of a board, whatever that is.
    QSize minimumSizeHint() const override { return {0, 0}; }

signals:
    void chosen(const gridchase::Input& input);

private:
    void offerCharms(const QList<const Charm*>& charms);
    void offerBoards(const State& won);
    void offer(ChoiceCard* card, const QString& name, const ChoiceCard::Face& face,
               const Input& input);

    void arrange(QRect room) override;
    QString prompt() const override;
    void keyPressEvent(QKeyEvent* event) override;

    QList<ChoiceCard*> offers_;
    QList<ChoiceCard*> held_;
    bool offersCharms_;
};

} // namespace gridchase
