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

void Coach::teachRaidFrom(const Event& event) {
    switch (event.kind) {
    case Event::Kind::PenShut:
        // This cannot wait for another lesson to be read.
        if (!learnt_.contains("feast"))
            caption_.clear();
        teach("feast", Text::tr("Penned! Hop over your fence and feast, before it falls."));
        break;
    case Event::Kind::RatEaten:
        teach("swallow", Text::tr("A loose rat fills your mouth for a moment. Rats in a pen go "
                                  "down at once, and pay far more."));
        break;
    case Event::Kind::CheeseLost:
        teach("thief", Text::tr("That wedge is lost. Catch a thief before it gets home!"));
        break;
    case Event::Kind::CatnipEaten:
        teach("catnip", Text::tr("Catnip! Bowl the chasers over, and eat as fast as you like."));
        break;
    case Event::Kind::BellTaken:
        teach("bell", Text::tr("The bell doubles your points, but the chasers hear it and hurry."));
        break;
    case Event::Kind::CheeseReturned:
        teach("keys", Text::tr("Without the mouse: %1 drops a fence behind you, and %2 and %3 "
                               "place the ends of a line.")
                          .arg(keymap_.label(Action::Use), keymap_.label(Action::Point1),
                               keymap_.label(Action::Point2)));
        break;
    default: break;
    }
}

void Coach::teachFrom(const Events& events) {
    for (const Event& event : events) {
        if (play_.mode().stars) {
            // At a level's end the caption says how to go on.
            if (play_.state().isInPlay())
                teachRaidFrom(event);
            continue;
        }
        if (event.kind == Event::Kind::RatBounced)
            teach("mouth", Text::tr("Only your mouth eats: face a rat, or run into it."));
        if (event.kind == Event::Kind::FenceBuilt && play_.mode().isTimed)
            teach("planks", Text::tr("A fence soon crumbles and returns its planks. Pen a rat in "
                                     "for extra points."));
    }
}

void Coach::follow() {
    constexpr int dangerRange = 6;
    const State& state = play_.state();
    if (!play_.isRunning() || play_.mode().stars)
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
