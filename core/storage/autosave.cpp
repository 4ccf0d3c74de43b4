#include "core/storage/autosave.h"

#include "core/formats/files.h"
#include "core/formats/saved_game.h"
#include "core/storage/stored_file.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace gridchase {

Autosave::Autosave(QString folder, std::function<void(const QString&)> tell)
    : folder_(std::move(folder)), tell_(std::move(tell)) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
}

QString Autosave::pathOf(Slot slot, int seat) const {
    return QDir(folder_).filePath((slot == Slot::Game ? QStringLiteral("autosave-%1.json")
                                                      : QStringLiteral("drawing-%1.json"))
                                      .arg(seat));
}

QString Autosave::ownPath(Slot slot) {
    constexpr int seatCount = 16;
    if (seat_ != 0)
        return pathOf(slot, seat_);

    QDir().mkpath(folder_);
    std::array<int, seatCount> seats{};
    std::iota(seats.begin(), seats.end(), 1);
    // A drawing that a crash left behind comes first.
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange it returns
    std::stable_partition(seats.begin(), seats.end(),
                          [&](int seat) { return QFileInfo::exists(pathOf(Slot::Drawing, seat)); });
    for (const int seat : seats) {
        seat_ = seat;
        seatLock_ = std::make_unique<QLockFile>(pathOf(Slot::Game, seat) + QStringLiteral(".lock"));
        seatLock_->setStaleLockTime(0); // held for as long as the program runs
        if (seatLock_->tryLock(0) || seatLock_->error() != QLockFile::LockFailedError)
            break;
    }
    return pathOf(slot, seat_);
}

std::optional<Session> Autosave::read(Slot slot) {
    const QString path = ownPath(slot);
    std::optional<Session> session;
    const Reading reading = readStored(path, limits::savedGameBytes, [&](const QString& text) {
        session = parseSavedGame(text, path);
    });
    fileOf(slot).mayWrite = reading.mayWrite;
    if (!reading.notice.isEmpty())
        tell_(reading.notice);
    return session;
}

std::optional<Session> Autosave::load(Slot slot) {
    finish();
    return read(slot);
}

void Autosave::write(Slot slot, const std::optional<Session>& session) {
    File& file = fileOf(slot);
    if (!file.mayWrite.has_value())
        read(slot);
    if (file.mayWrite == false)
        return;
    try {
        if (session)
            saveGame(*session, ownPath(slot));
        else
            QFile::remove(ownPath(slot));
        file.lastProblem.clear();
    } catch (const Error& error) {
        // A full disk stays full, and once is enough to hear of it.
        if (std::exchange(file.lastProblem, error.message()) != error.message())
            tell_(error.message());
    }
}

void Autosave::store(Slot slot, const std::optional<Session>& session) {
    const int request = ++fileOf(slot).newestRequest;
    writer_.start([this, slot, session, request] {
        if (request == fileOf(slot).newestRequest)
            write(slot, session);
    });
}

} // namespace gridchase
