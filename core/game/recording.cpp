#include "core/game/recording.h"

#include "core/base/error.h"
#include "core/game/input_text.h"

namespace gridchase {

void requireRecordableTime(std::int64_t milliseconds) {
    constexpr std::int64_t msPerHour = 3'600'000;
    if (milliseconds > limits::recordedHours * msPerHour)
        throw Error(
            Text::tr("a recording holds at most %1 hours of game time").arg(limits::recordedHours));
}

void InputLog::add(const Input& input) {
    const auto* wait = std::get_if<input::Advance>(&input);
    const int waitMs = wait != nullptr ? wait->milliseconds : 0;
    if (wait != nullptr && waitMs == 0)
        return;
    const bool joinsLastWait = waitMs > 0 && lastWaitMs_ > 0;
    requireRecordableTime(milliseconds_ + waitMs);
    if (!joinsLastWait && lines_ == limits::recordedInputs)
        throw Error(Text::tr("a recording holds at most %1 inputs").arg(limits::recordedInputs));
    if (mayBeginBoard(input) && boards_ == limits::recordedBoards)
        throw Error(Text::tr("a recording holds at most %1 new boards and lives")
                        .arg(limits::recordedBoards));
    const QByteArray line =
        describe(joinsLastWait ? input::Advance{lastWaitMs_ + waitMs} : input).toUtf8() + '\n';
    if (text_.size() + line.size() > limits::recordingBytes)
        throw Error(Text::tr("it would be too large to load"));

    milliseconds_ += waitMs;
    boards_ += mayBeginBoard(input) ? 1 : 0;
    lines_ += joinsLastWait ? 0 : 1;
    lastWaitMs_ = joinsLastWait ? lastWaitMs_ + waitMs : waitMs;
    if (joinsLastWait)
        text_.truncate(settledBytes_);
    settledBytes_ = text_.size();
    text_ += line;
    if (waitMs == 0)
        settledBytes_ = text_.size();
}

} // namespace gridchase
