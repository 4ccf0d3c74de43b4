#include "ui/play/coach.h"

#include "core/rules/rats.h"
#include "core/text.h"
#include "ui/play/prompt.h"

namespace gridchase {

Coach::Coach(Context& context) : context_(context) {
    const auto complain = [this](const QString& why) { say(why, Message::Tone::Bad); };
    connect(&context.play, &Play::refused, this, complain);
    connect(&context.analysis, &Analysis::failed, this, complain);
    connect(&context.play, &Play::levelBegan, this, [this] { remark_ = {}; });
    connect(&context.play, &Play::changed, this, &Coach::follow);
    connect(&context.play, &Play::happened, this, &Coach::teachFrom);
}

Coach::Situation Coach::situation() const {
    const Play& play = context_.play;
    return {context_.mode().isTimed ? 0 : play.revision(),
            play.state().status,
            play.pause(),
            play.isReviewing(),
            context_.study.isRacing(),
            context_.study.selectedChaser()};
}

Message Coach::caption() const {
    return !remark_.text.isEmpty() && situation() == remarkSituation_ ? remark_
                                                                      : promptFor(context_);
}

void Coach::say(const QString& text, Message::Tone tone) {
    constexpr int ticksToRead = 5 * ticksPerSecond;
    remark_ = {text, {}, tone};
    remarkSituation_ = situation();
    remarkEndsAt_ = context_.play.state().ticks + ticksToRead;
    emit changed();
}

void Coach::teach(const char* lesson, const QString& text) {
    QStringList& learnt = context_.preferences.lessonsLearnt;
    if (!remark_.text.isEmpty() || learnt.contains(QLatin1String(lesson)))
        return;
    learnt.append(lesson);
    say(text, Message::Tone::Good);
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
    const State& state = context_.play.state();
    if (situation() != remarkSituation_ || state.ticks >= remarkEndsAt_)
        remark_ = {};
    if (!context_.play.isRunning())
        return;

    const bool inDanger = std::ranges::any_of(state.chasers, [&](const Chaser& chaser) {
        return axisDistance(chaser.cell, state.cat.cell) <= dangerRange;
    });
    // Danger cannot wait for another lesson to be read.
    if (inDanger && context_.mode().hasFences &&
        !context_.preferences.lessonsLearnt.contains("fence"))
        remark_ = {};
    if (inDanger && context_.mode().hasFences)
        teach("fence", Text::tr("A chaser is near! Drag the mouse across its way to build a fence, "
                                "or press %1 to drop one behind you.")
                           .arg(context_.key(Action::Use)));
    else if (inDanger)
        teach("outrun", Text::tr("You are faster than it is: hold a key down and keep moving."));
    if (std::ranges::any_of(state.rats, [&](const Rat& rat) { return isAlarmed(state, rat); }))
        teach("wary", Text::tr("Wary rats flee when you come near. Drive them into a corner."));
    if (state.streak.length > 1)
        teach("streak", Text::tr("Quick catches in a row multiply your points."));
}

} // namespace gridchase
