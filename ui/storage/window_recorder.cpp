#include "ui/storage/window_recorder.h"

#include "core/formats/files.h"

namespace gridchase {

WindowRecorder::WindowRecorder(Play& play, DrawingDocument& document)
    : play_(play), document_(document) {
    connect(&play, &Play::inputTaken, this,
            [this](const Input& input) { add(Subject::Game, {input}); });
    connect(&play, &Play::adopted, this,
            [this](const QList<Input>& inputs) { add(Subject::Game, inputs); });
    connect(&document, &DrawingDocument::inputTaken, this,
            [this](const Input& input) { add(Subject::Drawing, {input}); });
    connect(&play, &Play::started, this, &WindowRecorder::gameBegan);
    connect(&document, &DrawingDocument::replaced, this, [this] { end(Subject::Drawing); });
}

void WindowRecorder::gameBegan() {
    startOverIfUnused();
    end(Subject::Game);
    if (!pendingPath_.isEmpty())
        begin(Subject::Game, play_.game());
}

void WindowRecorder::drawingShown() {
    startOverIfUnused();
    if (!pendingPath_.isEmpty())
        begin(Subject::Drawing, document_.editor());
}

void WindowRecorder::begin(Subject subject, const Session& session) {
    subject_ = subject;
    try {
        recorder_.emplace(std::exchange(pendingPath_, {}), recordingOf(session));
    } catch (const Error& error) {
        emit notice(error.message());
    }
}

void WindowRecorder::add(Subject subject, const QList<Input>& inputs) {
    try {
        if (recorder_ && subject == subject_) {
            recorder_->add(inputs);
            hasInputs_ = true;
        }
    } catch (const Error& error) {
        recorder_.reset();
        emit notice(Text::tr("%1. The recording ends here.").arg(error.message()));
    }
}

// A board that was only looked at does not use the recording up.
void WindowRecorder::startOverIfUnused() {
    if (!recorder_ || hasInputs_)
        return;
    pendingPath_ = recorder_->path();
    recorder_.reset();
}

void WindowRecorder::end(Subject subject) {
    if (!recorder_ || !hasInputs_ || subject != subject_)
        return;
    emit notice(Text::tr("%1 holds what came before this. The recording ends here.")
                    .arg(describePath(recorder_->path())));
    recorder_.reset();
}

} // namespace gridchase
