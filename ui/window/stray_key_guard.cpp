#include "ui/window/stray_key_guard.h"

#include "core/rules/level.h"

namespace gridchase {

bool hasWorkInIt(const Game& game) {
    constexpr int quicklyRedone = 10; // moves
    if (game.mode().isTimed)
        return runIsUnderWay(game.state());
    return game.state().status != Status::Won && game.timeline().last() > quicklyRedone;
}

QString StrayKeyGuard::warning(Action action) const {
    if (!play_.hasGame())
        return {};
    const bool isRanked = play_.game().isRanked() && play_.program() == nullptr;
    if (action == Action::Hint || action == Action::Solution) {
        const BookPage* page = pageOf(play_.state().options);
        const bool costsMedal =
            page != nullptr && isRanked && trophies_.known().medalOf(*page) != Medal::Gold;
        return costsMedal
                   ? Text::tr("Press %1 again for help. This page then earns only bronze today.")
                   : QString();
    }
    if (!hasWorkInIt(play_.game()) && !play_.programPlaysCat())
        return {};
    switch (action) {
    case Action::NewBoard:
    case Action::Retry:
    case Action::PlayMap:
    case Action::PasteCode: return Text::tr("Press %1 again to give up this game.");
    case Action::Slower:
        if (play_.speedPercent() > 100)
            return {};
        [[fallthrough]];
    case Action::Step:
        return isRanked ? Text::tr("Press %1 again if this run may stay out of the high scores.")
                        : QString();
    default: return {};
    }
}

std::optional<QString> StrayKeyGuard::warningFor(Action action, const QString& key,
                                                 bool isAutoRepeat) {
    const QString text = warning(action);
    const bool wasWarned =
        std::exchange(warnedOf_, std::nullopt) == action && warnedAt_ == play_.revision();
    if (text.isEmpty() || (wasWarned && !isAutoRepeat))
        return std::nullopt;
    warnedOf_ = action;
    warnedAt_ = play_.revision();
    return text.arg(key);
}

} // namespace gridchase
