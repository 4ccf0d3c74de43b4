#include "core/night/run.h"

#include "core/base/error.h"
#include "core/base/parsing.h"
#include "core/base/text.h"
#include "core/model/mode.h"
#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/roundup/feeding.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

template <class Item>
QList<Item> shuffled(QList<Item> items, Random& random) {
    for (qsizetype left = items.size(); left > 1; --left)
        items.swapItemsAt(left - 1, random.below(left));
    return items;
}

// For what is drawn once for a whole run.
Random runRandom(Options options, Draw draw) {
    options.level = 0;
    return nightRandom(options, draw);
}

QList<const Charm*> deckFor(const Options& options) {
    Random random = runRandom(options, Draw::Charms);
    return shuffled(QList<const Charm*>(charms().begin(), charms().end()), random);
}

// No charm is offered twice in a run. A cat's own gives way to the last of the deck, which is never
// dealt.
QList<const Charm*> offersAfter(const Options& options, int level) {
    const QList<const Charm*> deck = deckFor(options);
    QList<const Charm*> offers = deck.mid(qsizetype{level - 1} * charmsOnOffer, charmsOnOffer);
    if (const char* own = rowOf(options.cat).charm)
        std::ranges::replace(offers, parseCharm(own), deck.last());
    return offers;
}

QList<const Twist*> twistDeck(Random& random) {
    QList<const Twist*> all;
    for (const Twist& twist : twists().subspan(1))
        all.append(&twist);
    return shuffled(all, random);
}

World worldNumbered(int index) {
    return static_cast<World>(index % (std::ssize(worldNames) - 1) + 1);
}

BoardPlan dailyPlan(const Options& options) {
    constexpr int waves = 6;
    Random random = runRandom(options, Draw::Plans);
    const Twist* twist = twistDeck(random).first();
    const BossKind* boss = random.pick(bossKinds);
    return {.world = worldNumbered(random.below(std::ssize(worldNames) - 1) + options.level),
            .twist = twist,
            .boss = options.level == boardsInDailyRun ? boss : nullptr,
            .difficulty = 2 + options.level,
            .waves = waves};
}

bool isChoosing(const State& state) {
    return state.night && state.status == Status::Won && !runHasEnded(state);
}

} // namespace

Random nightRandom(const Options& options, Draw draw, int choice) {
    constexpr std::uint64_t slotsEach = 16;
    std::uint64_t key = options.seed;
    for (const int part :
         {options.level, static_cast<int>(draw), choice, options.mode->isDaily ? 1 : 0})
        key = key * slotsEach + part;
    return {Random{key}.next()};
}

void requireNightOptions(const Options& options) {
    const Mode& mode = *options.mode;
    if (options.level > mode.lastLevel)
        throw Error(
            Text::tr("%1 has only %2 boards").arg(Text::tr(mode.title)).arg(mode.lastLevel));
    if (mode.isDaily && (options.tier != 1 || options.cat != CatBreed::Ginger))
        refuseIn(mode);
}

QList<BoardPlan> boardsFor(const Options& options) {
    constexpr int boardsPerBoss = 3;
    requireNightOptions(options);
    const int level = options.level;
    if (options.mode->isDaily)
        return {dailyPlan(options)};
    if (level == 1)
        return {{.twist = &twists().front(), .waves = 6}};

    Random random = nightRandom(options, Draw::Plans);
    const QList<const Twist*> twistsHere = twistDeck(random);
    const QList<Reward> rewards =
        shuffled<Reward>({Reward::Cheese, Reward::Life, Reward::Planks, Reward::Points}, random);
    const bool isLast = level == boardsInRun;
    QList<BoardPlan> plans;
    for (int choice = 0; choice < boardsOnOffer; ++choice)
        plans.append(
            {.world = isLast ? World::Rooftops : worldNumbered((level - 1) / 2 + choice),
             .twist = twistsHere[choice],
             .reward = isLast ? Reward::Points : rewards[choice],
             .boss = level % boardsPerBoss == 0 ? bossKinds.at(level / boardsPerBoss - 1) : nullptr,
             .difficulty = level,
             .waves = 7});
    return plans;
}

QList<const Charm*> charmOffers(const State& state) {
    if (!isChoosing(state) || state.night->hasPicked || state.mode().isDaily)
        return {};
    QList<const Charm*> offers = offersAfter(state.options, state.options.level);
    // Only after the seed or the level has been changed within the run.
    for (const HeldCharm& held : state.night->run.charms)
        offers.removeAll(held.charm);
    return offers;
}

QList<BoardPlan> nextBoards(const State& state) {
    if (!isChoosing(state))
        return {};
    Options next = state.options;
    ++next.level;
    return boardsFor(next);
}

QList<const Charm*> startingCharms(const Options& options) {
    constexpr int charmsOfTheDay = 4;
    if (options.mode->isDaily)
        return deckFor(options).first(charmsOfTheDay);
    QList<const Charm*> held;
    if (const char* own = rowOf(options.cat).charm)
        held.append(parseCharm(own));
    for (int level = 1; level < options.level; ++level)
        held += offersAfter(options, level).mid(0, 1);
    return held;
}

void pickCharm(State& state, const Charm& charm) {
    const QList<const Charm*> offers = charmOffers(state);
    if (offers.isEmpty())
        throw Error(Text::tr("No charm is on offer now"));
    if (!offers.contains(&charm))
        throw Error(
            Text::tr("The charms on offer are %1").arg(namesIn(offers).join(QStringLiteral(", "))));
    state.night->run.charms.append({&charm});
    state.night->hasPicked = true;
    state.roundup->rules = nightRules(state.options, *state.night);
}

int rewardPoints(const State& state) {
    return boardPlanOf(state).reward == Reward::Points ? state.roundup->points / 2 : 0;
}

void payReward(State& state) {
    switch (boardPlanOf(state).reward) {
    case Reward::Cheese:
        for (int wedge = 0; wedge < wedgesPerReward; ++wedge)
            addWedge(state);
        break;
    case Reward::Life: state.lives = std::min(mostNightLives, state.lives + 1); break;
    case Reward::Planks:
        state.night->run.plankRewards = std::min(limits::level, state.night->run.plankRewards + 1);
        state.roundup->rules = nightRules(state.options, *state.night);
        break;
    case Reward::Points:
    case Reward::None: break;
    }
}

bool addWedge(State& state) {
    RoundupState& roundup = *state.roundup;
    if (cheeseLeft(state) >= roundup.cheeseAtStart())
        return false;
    layCheese(roundup, std::ranges::min(roundup.plates, {},
                                        [&](Cell plate) { return roundup.cheese.count(plate); }));
    return true;
}

} // namespace gridchase
