#include "core/storage/recorder.h"

#include "core/formats/files.h"
#include "core/formats/recording_file.h"

namespace gridchase {

Recorder::Recorder(const QString& path, const Recording& soFar)
    : file_(path), inputs_(soFar.inputs) {
    saveRecording(soFar, path);
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        refuseToSave(path, file_.errorString());
    headBytes_ = file_.size() - inputs_.text().size();
}

void Recorder::add(const Input& taken) {
    // A wait may lengthen the wait before it, which is then written over.
    const qsizetype settled = inputs_.settledBytes();
    const QByteArray before = inputs_.text().mid(settled);
    try {
        inputs_.add(taken);
    } catch (const Error& error) {
        refuseToSave(path(), error.message());
    }
    if (headBytes_ + inputs_.text().size() > limits::recordingBytes)
        refuseToSave(path(), Text::tr("it would be too large to load"));

    const auto writeTail = [&](const QByteArray& tail) {
        return file_.seek(headBytes_ + settled) && file_.write(tail) == tail.size();
    };
    if (writeTail(inputs_.text().mid(settled)))
        return;
    const QString why = describeWriteError(file_);
    file_.resize(headBytes_ + settled + before.size());
    writeTail(before);
    refuseToSave(path(), why);
}

} // namespace gridchase
