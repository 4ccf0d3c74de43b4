#pragma once

#include "ui/menus/night_page.h"
#include "ui/settings/actions.h"

namespace gridchase {

class FactSign;
class MedalCalendar;

// Before today's short Night Watch: what it holds, its medals, and the calendar.
class TonightPage : public NightPage {
    Q_OBJECT

public:
    TonightPage(const Keymap& keymap, const Theme& theme, Actions& actions,
                const QLocale& language);

    // The options are those of a new game today.
    void present(const Options& options, const Progress& progress);

signals:
    void playAsked();

private:
    void arrange(QRect room) override;
    QString prompt() const override { return prompt_; }

    FactSign* rules_;
    FactSign* targets_;
    MedalCalendar* calendar_;
    QPushButton* play_;
    QString prompt_;
    std::optional<QString> result_; // of today, for a chat
};

} // namespace gridchase
