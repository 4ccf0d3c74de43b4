#include "core/modes/modes.h"
#include "core/modes/roundup_traits.h"
#include "core/night/level.h"
#include "core/night/rules.h"
#include "core/night/run.h"

namespace gridchase {
namespace {

constexpr Mode nightVariant(Mode mode) {
    mode.setUp = setUpNight;
    mode.apply = applyAtNight;
    mode.timedRules = &nightTimedRules;
    mode.roundupRules = plainNightRules;
    mode.boardForRun = nightBoardFor;
    mode.usualChasers = [](const Options& options) { return nightChasers(options, 0); };
    return withRoundupTraits(mode);
}

} // namespace

constexpr Mode nightMode = nightVariant({
    .name = "night",
    .title = QT_TRANSLATE_NOOP("Text", "Night Watch"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Nine boards, one larder, and a new charm after each."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Roundup for nine boards, with the same cheese and lives throughout. After each "
                "board, pick a charm and choose the next board. These rats are cleverer: they "
                "leave a plugged hole for another, avoid the sites of your feasts, and eat from a "
                "plate that you shut in with them. Call a wave early for a bonus, or to pen two at "
                "once. Every third board has a boss."),
    .lastLevel = boardsInRun,
});

constexpr Mode tonightMode = nightVariant({
    .name = "tonight",
    .title = QT_TRANSLATE_NOOP("Text", "Tonight's Watch"),
    .tagline =
        QT_TRANSLATE_NOOP("Text", "Three boards of Night Watch, the same for everyone today."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "A short Night Watch that the date decides, with four given charms, one twist and "
                "a boss. Score enough for a medal, and win one each day to keep your streak."),
    .lastLevel = boardsInDailyRun,
    .isDaily = true,
});

} // namespace gridchase
