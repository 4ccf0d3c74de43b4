#pragma once

#include "ui/play/context.h"

namespace gridchase {

// The line under the board: why something was refused, a lesson when it is first needed, and
// otherwise what to do next.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(Context& context);

    Message caption() const;
    // Stays for a few seconds of play, or until the next move in a game of turns.
    void say(const QString& text, Message::Tone tone = Message::Tone::Plain);

signals:
    void changed();

private:
    // A remark goes when any of this changes.
    struct Situation {
        int turn = 0;
        Status status = Status::Ready;
        Play::Pause pause = Play::Pause::None;
        bool isReviewing = false;
        bool isRacing = false;
        std::optional<int> selectedChaser;

        bool operator==(const Situation&) const = default;
    };

    Situation situation() const;
    void follow();
    void teachFrom(const Events& events);
    void teach(const char* lesson, const QString& text);

    Context& context_;
    Message remark_;
    Situation remarkSituation_;
    int remarkEndsAt_ = 0; // a tick
};

} // namespace gridchase
