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

void Recorder::add(const QList<Input>& taken) {
    // A wait may lengthen the wait before it, which is then written over.
    const qsizetype settled = inputs_.settledBytes();
    const QByteArray before = inputs_.text().mid(settled);
    try {
        for (const Input& input : taken)
            inputs_.add(input);
    } catch (const Error& error) {
        refuseToSave(path_, error.message());
    }
    replaceTail(settled, before);
}

void Recorder::goBackTo(const InputLog& earlier) {
    const QByteArray text = std::exchange(inputs_, earlier).text();
    const qsizetype same = std::ranges::mismatch(text, earlier.text()).in1 - text.begin();
    replaceTail(same, text.mid(same));
}

// The file has the inputs up to that byte, and then `before`.
void Recorder::replaceTail(qsizetype from, const QByteArray& before) {
    // Opened each time, or a file saved over this one would leave us writing to nowhere.
    QFile file(path_);
    const qint64 start = headBytes_ + from;
    if (file.size() != start + before.size())
        refuseToSave(path_, Text::tr("it has been changed or removed meanwhile"));
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        refuseToSave(path_, file.errorString());
    if (headBytes_ + inputs_.text().size() > limits::recordingBytes)
        refuseToSave(path_, Text::tr("it would be too large to load"));

    const auto writeTail = [&](const QByteArray& tail) {
        return (file.size() <= start + tail.size() || file.resize(start + tail.size())) &&
               file.seek(start) && file.write(tail) == tail.size();
    };
    if (writeTail(inputs_.text().mid(from)))
        return;
    const QString why = describeWriteError(file);
    writeTail(before);
    refuseToSave(path_, why);
}

} // namespace gridchase
