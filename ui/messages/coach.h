#pragma once

#include "ui/messages/caption_line.h"
#include "ui/play/play.h"
#include "ui/settings/keymap.h"

namespace gridchase {

// Teaches each lesson once, when it is first needed.
class Coach : public QObject {
public:
    Coach(Play& play, CaptionLine& caption, const Keymap& keymap, QStringList& lessonsLearnt);

private:
    void follow();
    void teachRaidFrom(const Event& event);
    void teachFrom(const Events& events);
    void teach(const char* lesson, const QString& text);

    const Play& play_;
    CaptionLine& caption_;
    const Keymap& keymap_;
    QStringList& learnt_;
};

} // namespace gridchase
