#include "ui/messages/coach.h"

#include "core/base/text.h"
#include "core/rules/rats.h"

namespace gridchase {

Coach::Coach(Play& play, CaptionLine& caption, const Keymap& keymap, QStringList& lessonsLearnt)
    : play_(play), caption_(caption), keymap_(keymap), learnt_(lessonsLearnt) {
    connect(&play, &Play::changed, this, &Coach::follow);
    connect(&play, &Play::happened, this, &Coach::teachFrom);
}

void Coach::teach(const char* lesson, const QString& text) {
    if (!caption_.remark().text.isEmpty() || learnt_.contains(QLatin1String(lesson)))
        return;
    learnt_.append(lesson);
    caption_.say(text, Message::Tone::Good);
}

void Coach::teachFrom(const Events& events) {
    for (const Event& event : events) {
        if (event.kind == Event::Kind::RatBounced)
            teach("mouth", Text::tr("Only your mouth eats: face a rat, or run into it."));
        if (event.kind == Event::Kind::FenceBuilt)
            teach("planks", Text::tr("A fence soon crumbles and returns its planks. Pen a rat in "
                                     "for extra points."));
    }
}

void Coach::follow() {
    constexpr int dangerRange = 6;
    const State& state = play_.state();
    if (!play_.isRunning())
        return;

    const bool inDanger = std::ranges::any_of(state.chasers, [&](const Chaser& chaser) {
        return axisDistance(chaser.cell, state.cat.cell) <= dangerRange;
    });
    // Danger cannot wait for another lesson to be read.
    if (inDanger && play_.mode().hasFences && !learnt_.contains("fence"))
        caption_.clear();
    if (inDanger && play_.mode().hasFences)
        teach("fence", Text::tr("A chaser is near! Drag the mouse across its way to build a fence, "
                                "or press %1 to drop one behind you.")
                           .arg(keymap_.label(Action::Use)));
    else if (inDanger)
        teach("outrun", Text::tr("You are faster than it is: hold a key down and keep moving."));
    if (std::ranges::any_of(state.rats, [&](const Rat& rat) { return isAlarmed(state, rat); }))
        teach("wary", Text::tr("Wary rats flee when you come near. Drive them into a corner."));
    if (state.streak.length > 1)
        teach("streak", Text::tr("Quick catches in a row multiply your points."));
}

} // namespace gridchase
