#pragma once

#include "ui/menus/night_page.h"
#include "ui/settings/actions.h"

namespace gridchase {

// Before a run of Night Watch: its tier and its cat.
class LobbyPage : public NightPage {
    Q_OBJECT

public:
    LobbyPage(const Keymap& keymap, const Theme& theme, Actions& actions);

    // Chooses the tier and cat of these options, as far as they are open.
    void present(const Options& options, const Progress& progress);
    int tier() const { return options_.tier; }
    CatBreed cat() const { return options_.cat; }

signals:
    void runChosen(int tier, gridchase::CatBreed cat);
    void startAsked();

private:
    void choose(const ChoiceCard& card, int tier, CatBreed cat);
    void markChosen();

    void arrange(QRect room) override;
    QString prompt() const override;

    QList<ChoiceCard*> tiers_;
    QList<ChoiceCard*> cats_;
    QPushButton* start_ = nullptr;
    Options options_;
};

} // namespace gridchase
