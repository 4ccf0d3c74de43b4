// Many environments that are stepped in one call, and write into the caller's arrays.

#include "app/library/environment.h"
#include "app/library/python.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <future>

namespace gridchase {

// One for each environment, in a table that the kit owns. See gridchase/gym/batch.py.
struct Row {
    // The kit fills in these two.
    std::int64_t action;
    std::int64_t nextSeed; // to begin an episode with instead of stepping, or one of those below

    std::int64_t reward;
    std::int64_t hasEnded;
    std::int64_t steps; // in this episode
    std::int64_t seed;
    std::int64_t status;
    std::int64_t score;
    std::int64_t lives;
    std::int64_t penned; // rats eaten from pens in this episode

    static constexpr std::int64_t takesStep = -1;
    static constexpr std::int64_t onlyObserves = -2;
};

struct BatchHandle : Handle {
    std::vector<Environment> environments;
    std::size_t threads = 1;
    std::atomic<bool> isBusy = false;
};

namespace {

void playRow(Environment& environment, Row& row) {
    const std::int64_t order = std::exchange(row.nextSeed, Row::takesStep);
    row.reward = 0;
    if (order == Row::takesStep) {
        row.reward = environment.step(static_cast<std::size_t>(row.action));
        ++row.steps;
        row.penned += std::ranges::count_if(environment.events(), [](const Event& event) {
            return event.kind == Event::Kind::Gulped || event.kind == Event::Kind::PennedRatEaten;
        });
    } else if (order != Row::onlyObserves) {
        environment.reset(static_cast<std::uint32_t>(order));
        row.steps = row.penned = 0;
    }
    const State& state = environment.game().state;
    row.hasEnded = environment.hasEnded() ? 1 : 0;
    row.seed = state.options.seed;
    row.status = static_cast<std::int64_t>(state.status);
    row.score = state.score;
    row.lives = state.lives;
}

template <class Use>
auto withEnvironment(BatchHandle* batch, int index, Use use) {
    return guarded([&] {
        const Exclusive exclusive(batch->isBusy);
        return use(batch->environments.at(index));
    });
}

} // namespace

GRIDCHASE_EXPORT BatchHandle* gridchaseBatch(const char* copy, int task, int count, int threads) {
    return guarded([&] {
        const Environment first(static_cast<Task>(task),
                                Simulation::fromCopy(QString::fromUtf8(copy)).state);
        auto batch = std::make_unique<BatchHandle>();
        batch->environments.assign(count, first);
        batch->threads = std::clamp(threads, 1, count);
        return batch.release();
    });
}

// The names of a task's planes and actions, as JSON.
GRIDCHASE_EXPORT PythonObject* gridchaseTask(int number) {
    return guarded([&] {
        const auto task = static_cast<Task>(number);
        const QJsonObject json{
            {"planes", QJsonArray::fromStringList(Observer::planeNames(task, false))},
            {"actions", QJsonArray::fromStringList(Actions::names(task))}};
        return toBytes(QJsonDocument(json).toJson());
    });
}

// What the kit must know of the game that they all play, as JSON.
GRIDCHASE_EXPORT PythonObject* gridchaseLayout(BatchHandle* batch) {
    return withEnvironment(batch, 0, [](const Environment& environment) {
        const Options& options = environment.game().state.options;
        const QJsonObject json{
            {"width", environment.size().width},
            {"height", environment.size().height},
            {"actions", static_cast<int>(environment.actions().count())},
            {"planes", QJsonArray::fromStringList(environment.observer().planeNames())},
            {"charms", QJsonArray::fromStringList(environment.actions().charmNames())},
            {"is_daily", options.mode->isDaily}};
        return toBytes(QJsonDocument(json).toJson());
    });
}

// `masks` may be null.
GRIDCHASE_EXPORT void gridchasePlay(BatchHandle* batch, Row* rows, std::uint8_t* planes,
                                    std::uint8_t* masks) {
    guarded([&] {
        const Exclusive exclusive(batch->isBusy);
        const std::size_t actions = batch->environments.front().actions().count();
        for (const Row& row : std::span(rows, batch->environments.size()))
            if (row.nextSeed == Row::takesStep && static_cast<std::size_t>(row.action) >= actions)
                throw Error(QStringLiteral("An action is a number from 0 to %1").arg(actions - 1));
        const auto playShare = [&](std::size_t share) {
            const std::size_t count = batch->environments.size();
            const std::size_t end = count * (share + 1) / batch->threads;
            for (std::size_t index = count * share / batch->threads; index < end; ++index) {
                Environment& environment = batch->environments[index];
                const bool resets = rows[index].nextSeed >= 0;
                playRow(environment, rows[index]);
                const std::size_t bytes = environment.observer().bytes();
                environment.observe({planes + index * bytes, bytes});
                if (masks != nullptr)
                    environment.actions().writeMask(environment.game().state,
                                                    {masks + index * actions, actions});
                if (resets && share == 0) // making many puzzles takes long
                    throwIfInterrupted();
            }
        };
        // No thread outlives the call, so a fork finds none missing.
        std::vector<std::future<void>> others;
        for (std::size_t share = 1; share < batch->threads; ++share)
            others.push_back(std::async(std::launch::async, playShare, share));
        playShare(0);
        for (std::future<void>& other : others)
            other.get();
    });
}

GRIDCHASE_EXPORT PythonObject* gridchaseCopyOfEnvironment(BatchHandle* batch, int index) {
    return withEnvironment(batch, index, [](const Environment& environment) {
        return toBytes(environment.game().copy().toUtf8());
    });
}

GRIDCHASE_EXPORT void gridchaseAdopt(BatchHandle* batch, int index, const char* copy) {
    withEnvironment(batch, index, [&](Environment& environment) {
        environment.adopt(Simulation::fromCopy(QString::fromUtf8(copy)));
    });
}

GRIDCHASE_EXPORT PythonObject* gridchaseTakeCommands(BatchHandle* batch) {
    return withEnvironment(batch, 0, [](Environment& environment) {
        return toBytes(environment.takeCommands().toUtf8());
    });
}

} // namespace gridchase
