#pragma once

#include "ui/scene/stage.h"

#include <functional>

namespace gridchase {

// A remark in the line under the board, in the place of the prompt. It stays for a few seconds of
// play, or until the situation changes.
class CaptionLine {
public:
    struct Situation {
        int turn = 0; // anything that counts the player's moves, where play goes by turns
        Status status = Status::Ready;
        bool isHalted = false;
        bool isReviewing = false;
        bool isRacing = false;
        std::optional<int> selectedChaser;

        bool operator==(const Situation&) const = default;
    };
    struct Now {
        Situation situation;
        int ticks = 0;
    };

    explicit CaptionLine(std::function<Now()> now) : now_(std::move(now)) {}

    void say(const QString& text, Message::Tone tone = Message::Tone::Plain) {
        remark_ = {text, {}, tone};
        saidAt_ = now_();
    }
    void clear() { remark_ = {}; }

    // Its text is empty if there is none.
    const Message& remark() {
        constexpr int ticksToRead = 5 * ticksPerSecond;
        if (const Now now = now_();
            now.situation != saidAt_.situation || now.ticks >= saidAt_.ticks + ticksToRead)
            clear();
        return remark_;
    }

private:
    std::function<Now()> now_;
    Message remark_;
    Now saidAt_;
};

} // namespace gridchase
