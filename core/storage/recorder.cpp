#include "core/storage/recorder.h"

#include "core/formats/files.h"
#include "core/formats/recording_file.h"

#include <QFileInfo>

namespace gridchase {

Recorder::Recorder(const QString& path, const Recording& soFar)
    : path_(path), inputs_(soFar.inputs) {
    saveRecording(soFar, path);
    headBytes_ = QFileInfo(path).size() - inputs_.text().size();
}

void Recorder::add(const Input& taken) {
    // Opened each time, or a file saved over this one would leave us writing to nowhere.
    QFile file(path_);
    if (file.size() != headBytes_ + inputs_.text().size())
        refuseToSave(path_, Text::tr("it has been changed or removed meanwhile"));
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        refuseToSave(path_, file.errorString());

    // A wait may lengthen the wait before it, which is then written over.
    const qsizetype settled = inputs_.settledBytes();
    const QByteArray before = inputs_.text().mid(settled);
    try {
        inputs_.add(taken);
    } catch (const Error& error) {
        refuseToSave(path_, error.message());
    }
    if (headBytes_ + inputs_.text().size() > limits::recordingBytes)
        refuseToSave(path_, Text::tr("it would be too large to load"));

    const auto writeTail = [&](const QByteArray& tail) {
        return file.seek(headBytes_ + settled) && file.write(tail) == tail.size();
    };
    if (writeTail(inputs_.text().mid(settled)))
        return;
    const QString why = describeWriteError(file);
    file.resize(headBytes_ + settled + before.size());
    writeTail(before);
    refuseToSave(path_, why);
}

} // namespace gridchase
