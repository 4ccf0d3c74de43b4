#pragma once

#include "ui/menus/night_page.h"
#include "ui/settings/actions.h"

namespace gridchase {

class FactSign;

// The story of a run that has ended, and the ways on from it.
class StoryPage : public NightPage {
    Q_OBJECT

public:
    // `before` is the player's progress without this run.
    StoryPage(const Game& game, const Progress& before, const Progress& after, const Keymap& keymap,
              const Theme& theme, Actions& actions);

    // It has the room of a board, whatever that is.
    QSize minimumSizeHint() const override { return {0, 0}; }

signals:
    void lobbyAsked();
    void copyAsked(const QString& result);
    // The player has moved down from the buttons.
    void leftDownward();

private:
    void addButtons(const Game& game, const Progress& progress, Actions& actions);

    void arrange(QRect room) override;
    QString prompt() const override { return prompt_; }
    void keyPressEvent(QKeyEvent* event) override;

    ChoiceCard* portrait_;
    FactSign* ending_;
    FactSign* figures_;
    QList<ChoiceCard*> held_;
    QString prompt_;
};

} // namespace gridchase
