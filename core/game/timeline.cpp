#include "core/game/timeline.h"

#include "core/base/error.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

template <class Item>
std::int64_t bytesOf(qsizetype count) {
    return count * static_cast<std::int64_t>(sizeof(Item));
}

std::int64_t bytesApartFrom(const State& state, const State& previous) {
    std::int64_t bytes = bytesOf<State>(2) + bytesOf<Rat>(state.rats.size() * 2) +
                         bytesOf<Chaser>(state.chasers.size()) +
                         bytesOf<Cell>(state.chasers.size() * longestTrail * 2);
    if (state.roundup)
        bytes += bytesOf<QueuedRat>(state.roundup->queue.size() * 2) +
                 bytesOf<RoundupRat>(state.roundup->rats.size() * 2);
    if (!state.fish.isSharedWith(previous.fish))
        bytes += bytesOf<Cell>(state.fish.size());
    if (!state.notes.marks.isSharedWith(previous.notes.marks))
        bytes += bytesOf<MarkedCell>(state.notes.marks.size());
    if (!state.notes.values.isSharedWith(previous.notes.values))
        bytes += bytesOf<CellValue>(state.notes.values.size());
    const QList<QByteArray>& rows = state.grid.rows();
    if (rows.isSharedWith(previous.grid.rows()))
        return bytes;
    for (int y = 0; y < rows.size(); ++y)
        bytes += bytesOf<QByteArray>(1) +
                 (rows[y].isSharedWith(previous.grid.rows().value(y)) ? 0 : rows[y].size());
    return bytes;
}

std::int64_t bytesOfNote(const Command& command) {
    if (const auto* mark = std::get_if<command::Mark>(&command))
        return bytesOf<Cell>(mark->cells.size());
    if (const auto* set = std::get_if<command::SetValues>(&command))
        return bytesOf<CellValue>(set->values.size());
    const auto* say = std::get_if<command::Say>(&command);
    return say != nullptr ? bytesOf<QChar>(say->text.size()) : 0;
}

} // namespace

Timeline::Timeline(QList<Checkpoint> checkpoints, QList<TimedCommand> commands, int last)
    : checkpoints_(std::move(checkpoints)), commands_(std::move(commands)), last_(last) {
    countAll();
    for (const TimedCommand& each : std::as_const(commands_))
        bytesOfNotes_ += bytesOfNote(each.command);
}

bool Timeline::operator==(const Timeline& other) const {
    const auto jumpsOf = [](QList<Checkpoint> checkpoints) {
        checkpoints.removeIf([](const Checkpoint& each) { return !each.isJump; });
        return checkpoints;
    };
    return last_ == other.last_ && commands_ == other.commands_ &&
           jumpsOf(checkpoints_) == jumpsOf(other.checkpoints_);
}

// Or at that moment.
qsizetype Timeline::checkpointBefore(int moment) const {
    const auto after = std::ranges::upper_bound(checkpoints_, moment, {}, &Checkpoint::moment);
    return std::max<qsizetype>(0, after - checkpoints_.begin() - 1);
}

State Timeline::stateAt(int moment, RouteCache& routes) const {
    const Checkpoint& start = checkpoints_[checkpointBefore(moment)];
    State state = start.state;
    playOn(state, start.moment, moment, routes);
    return state;
}

Events Timeline::playOn(State& state, int from, int to, RouteCache& routes) const {
    Events events;
    auto next = std::ranges::lower_bound(commands_, from, {}, &TimedCommand::moment);
    for (int moment = from; moment < std::min(to, last_); ++moment) {
        for (; next != commands_.end() && next->moment == moment; ++next)
            try {
                applyCommand(state, next->command, events, routes);
            } catch (const Error&) {
                continue; // only a damaged file has one, and the present is whole without it
            }
        if (const Checkpoint& ahead = checkpoints_[checkpointBefore(moment + 1)];
            ahead.isJump && ahead.moment == moment + 1)
            state = ahead.state;
        else if (state.mode().isTimed)
            state.mode().tick(state, events, routes);
        keepLatest(events);
    }
    return events;
}

bool Timeline::isFull() const {
    return commands_.size() >= limits::recordedInputs || bytesOfNotes_ >= limits::recordingBytes;
}

void Timeline::addCommand(const Command& command) {
    commands_.append({last_, command});
    bytesOfNotes_ += bytesOfNote(command);
}

void Timeline::extendTo(const State& state) {
    if (++last_ % interval() != 0)
        return;
    checkpoints_.append({last_, state});
    count(checkpoints_.size() - 1, 1);
    if (bytes_ > budgetBytes)
        thinOut();
}

void Timeline::jumpTo(const State& state) {
    checkpoints_.append({++last_, state, true});
    count(checkpoints_.size() - 1, 1);
}

void Timeline::amend(int moment, const Command& command, const State& after) {
    if (moment > first()) {
        commands_.insert(
            std::ranges::lower_bound(std::as_const(commands_), moment, {}, &TimedCommand::moment),
            {moment - 1, command});
        bytesOfNotes_ += bytesOfNote(command);
    }
    const qsizetype index = checkpointBefore(moment);
    if (checkpoints_.at(index).moment != moment)
        return;
    count(index, -1);
    checkpoints_[index].state = after;
    count(index, 1);
}

void Timeline::forgetAfter(int moment) {
    last_ = moment;
    for (; checkpoints_.last().moment > moment; checkpoints_.removeLast())
        count(checkpoints_.size() - 1, -1);
    while (!commands_.isEmpty() && commands_.last().moment >= moment)
        bytesOfNotes_ -= bytesOfNote(commands_.takeLast().command);
}

void Timeline::setPar(int par) {
    // The points for a win depend on it, so the win is left to be played again.
    checkpoints_.removeIf(
        [](const Checkpoint& each) { return !each.isJump && each.state.status == Status::Won; });
    countAll();
    for (Checkpoint& checkpoint : checkpoints_)
        checkpoint.state.par = par;
}

QList<Timeline::Checkpoint> Timeline::sparseCheckpoints(int count) const {
    constexpr int replayIntervals = 3;
    const qsizetype forReplay = checkpointBefore(last_ - replayIntervals * interval());
    const int gap = (last_ - first()) / (count + 1) + 1;
    QList<Checkpoint> kept;
    for (qsizetype index = 0; index < checkpoints_.size(); ++index)
        if (const Checkpoint& checkpoint = checkpoints_[index];
            checkpoint.isJump || index == forReplay ||
            checkpoint.moment - kept.last().moment >= gap)
            kept.append(checkpoint);
    return kept;
}

void Timeline::count(qsizetype index, int sign) {
    const Checkpoint& checkpoint = checkpoints_.at(index);
    (checkpoint.isJump ? bytesOfJumps_ : bytes_) +=
        sign *
        bytesApartFrom(checkpoint.state, checkpoints_.at(std::max<qsizetype>(0, index - 1)).state);
}

void Timeline::countAll() {
    bytes_ = bytesOfJumps_ = 0;
    for (qsizetype index = 0; index < checkpoints_.size(); ++index)
        count(index, 1);
}

void Timeline::thinOut() {
    constexpr int latestIntervals = 5;
    for (;; spacing_ *= 2) {
        checkpoints_.removeIf([&](const Checkpoint& each) {
            return !each.isJump && each.moment / interval() % spacing_ != 0 &&
                   each.moment < last_ - latestIntervals * interval();
        });
        countAll();
        if (bytes_ <= budgetBytes * 3 / 4 || spacing_ > last_ / interval())
            return;
    }
}

} // namespace gridchase
