#pragma once

#include "core/base/functional.h"
#include "core/game/playback.h"

namespace gridchase {

constexpr int recordingVersion = 1;
constexpr const char* recordingSignature = "gridchase-recording";

// What comes before the inputs: versions, options and the whole map.
QByteArray recordingHead(const Start& start);
void saveRecording(const Recording& recording, const QString& path);

// A recording that has been read and is within the limits, but has not been played yet. Every
// Error names the file and the line.
class RecordingFile {
public:
    RecordingFile(QString text, QString path);
    static RecordingFile load(const QString& path);

    const Start& start() const { return start_; }

    // Plays it through the rules, which is the only source of its result. Once cancelled, what
    // these give is of no use.
    Session play(const Cancelled& cancelled = {}) const;
    // The same, keeping all that happens.
    Watchable playToWatch(const Cancelled& cancelled = {}) const;
    // For whoever plays it in a way of their own.
    void forEachInput(const std::function<void(const Input&)>& use,
                      const Cancelled& cancelled = {}) const;

private:
    void readHead();
    Session begin() const;
    Session playOn(Session session, const Cancelled& cancelled) const;

    QString text_;
    QString path_;
    Start start_;
    int headLines_ = 0;
};

} // namespace gridchase
