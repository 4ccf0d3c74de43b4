#pragma once

#include "core/game/session.h"
#include "core/storage/recorder.h"

namespace gridchase {

// Holds the game that a program's commands go to.
class Host {
public:
    struct Snapshot {
        Session session;
        InputLog inputs; // that led to it, where they are kept
    };

    Host() = default;
    virtual ~Host() = default;
    Q_DISABLE_COPY_MOVE(Host)

    virtual const Session& session() const = 0;
    // What is not possible now throws an Error and changes nothing.
    virtual Outcome submit(const Input& input) = 0;
    virtual Snapshot snapshot() = 0;
    virtual void restore(const Snapshot& snapshot) = 0;
    // Before each answer. It finds the par, and an Error from it ends the conversation.
    virtual void settle() = 0;
};

// A game with no window, and its recording if one is written.
class HeadlessHost : public Host {
public:
    explicit HeadlessHost(Session session, const QString& recordPath = {})
        : session_(std::move(session)) {
        if (!recordPath.isEmpty())
            recorder_.emplace(recordPath, recordingOf(session_));
    }

    const Session& session() const override { return session_; }

    Outcome submit(const Input& input) override {
        Outcome outcome = gridchase::submit(session_, input);
        if (recorder_)
            unwritten_.append(outcome.taken);
        return outcome;
    }

    Snapshot snapshot() override {
        return {session_, recorder_ ? recorder_->inputs() : InputLog()};
    }

    void restore(const Snapshot& snapshot) override {
        session_ = snapshot.session;
        restored_ = snapshot.inputs;
    }

    // The file is written only here, so that a failure is not taken for a refused command.
    void settle() override {
        if (const auto inputs = std::exchange(restored_, std::nullopt); inputs && recorder_)
            recorder_->goBackTo(*inputs);
        if (!unwritten_.isEmpty())
            recorder_->add(std::exchange(unwritten_, {}));
        searchForPar(session_);
    }

private:
    Session session_;
    std::optional<Recorder> recorder_;
    QList<Input> unwritten_;
    std::optional<InputLog> restored_;
};

} // namespace gridchase
