#pragma once

#include "core/game/session.h"
#include "core/storage/recorder.h"
#include "ui/play/drawing_document.h"
#include "ui/play/play.h"

namespace gridchase {

// --record in the window: writes the first game or drawing that is played, until another replaces
// it.
class WindowRecorder : public QObject {
    Q_OBJECT

public:
    WindowRecorder(Play& play, DrawingDocument& document);

    void recordTo(const QString& path) { pendingPath_ = path; }
    void drawingShown();

signals:
    void notice(const QString& text);

private:
    enum class Subject : std::uint8_t { Game, Drawing };

    void gameBegan();
    void begin(Subject subject, const Session& session);
    void add(Subject subject, const QList<Input>& inputs);
    void end(Subject subject);
    void startOverIfUnused();

    Play& play_;
    DrawingDocument& document_;
    QString pendingPath_;
    Subject subject_ = Subject::Game;
    bool hasInputs_ = false;
    std::optional<Recorder> recorder_;
};

} // namespace gridchase
