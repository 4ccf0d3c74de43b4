#include "core/storage/autosave.h"

#include "core/formats/files.h"
#include "core/formats/saved_game.h"
#include "core/storage/stored_file.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace gridchase {
namespace {

constexpr int seatCount = 48;
constexpr const char* lockSuffix = ".lock";

} // namespace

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

std::unique_ptr<QLockFile> Autosave::lockSeat(Slot slot, int seat) const {
    auto lock = std::make_unique<QLockFile>(pathOf(slot, seat) + lockSuffix);
    return acquire(*lock, 0) ? std::move(lock) : nullptr;
}

QString Autosave::ownPath(Slot slot) {
    File& file = fileOf(slot);
    if (file.seat != 0)
        return pathOf(slot, file.seat);

    QDir().mkpath(folder_);
    std::array<int, seatCount> seats{};
    std::iota(seats.begin(), seats.end(), 1);
    std::ranges::stable_sort(seats, std::greater{}, [&](int seat) {
        const QFileInfo left(pathOf(slot, seat));
        if (left.exists())
            return left.lastModified().toMSecsSinceEpoch();
        return file.wantsEmptySeat ? std::numeric_limits<qint64>::max()
                                   : std::numeric_limits<qint64>::min();
    });
    for (const int seat : seats) {
        file.seat = seat;
        file.lock = lockSeat(slot, seat);
        if (file.lock)
            break;
    }
    return pathOf(slot, file.seat);
}

std::optional<Session> Autosave::read(const QString& path, bool& mayWrite) const {
    std::optional<Session> session;
    const Reading reading = readStored(path, limits::savedGameBytes, [&](const QString& text) {
        session = parseSavedGame(text, path);
    });
    mayWrite = reading.mayWrite;
    if (!reading.notice.isEmpty())
        tell_(reading.notice);
    return session;
}

std::optional<Session> Autosave::readOwn(Slot slot) {
    return read(ownPath(slot), fileOf(slot).mayWrite.emplace());
}

std::optional<Session> Autosave::load(Slot slot) {
    finish();
    // Taking a lock waits for the disk, and most launches have no drawing and never make one.
    if (slot == Slot::Drawing &&
        QDir(folder_).entryList({QStringLiteral("drawing-*.json")}).isEmpty()) {
        fileOf(slot).wantsEmptySeat = true;
        return std::nullopt;
    }
    return readOwn(slot);
}

QList<Autosave::LeftGame> Autosave::otherGames() {
    QList<LeftGame> games;
    for (int seat = 1; seat <= seatCount; ++seat) {
        const QFileInfo file(pathOf(Slot::Game, seat));
        // Taking a lock waits for the disk, so it is tried only where there is one.
        if (seat == fileOf(Slot::Game).seat || !file.exists() ||
            (QFileInfo::exists(file.filePath() + lockSuffix) && !lockSeat(Slot::Game, seat)))
            continue;
        if (seen_.value(seat).savedAt != file.lastModified()) {
            bool mayWrite = false;
            const std::optional<Session> game = read(file.filePath(), mayWrite);
            const bool isGame = game && std::holds_alternative<Game>(*game);
            seen_[seat] = {seat, file.lastModified(), isGame ? optionsOf(*game) : Options{}};
        }
        if (seen_[seat].options.mode != nullptr)
            games.append(seen_[seat]);
    }
    std::ranges::stable_sort(games, std::greater{}, &LeftGame::savedAt);
    return games;
}

QDateTime Autosave::savedAt() {
    finish();
    return QFileInfo(ownPath(Slot::Game)).lastModified();
}

void Autosave::moveToEmptySeat() {
    if (!savedAt().isValid())
        return;
    File& file = fileOf(Slot::Game);
    seen_.remove(std::exchange(file.seat, 0));
    file.wantsEmptySeat = true;
    readOwn(Slot::Game);
}

std::optional<Session> Autosave::moveTo(int seat) {
    finish();
    std::unique_ptr<QLockFile> lock = lockSeat(Slot::Game, seat);
    bool mayWrite = false;
    std::optional<Session> game = lock ? read(pathOf(Slot::Game, seat), mayWrite) : std::nullopt;
    if (game) {
        File& file = fileOf(Slot::Game);
        seen_.remove(std::exchange(file.seat, seat));
        file.lock = std::move(lock);
        file.mayWrite = mayWrite;
    }
    return game;
}

void Autosave::write(Slot slot, const std::optional<Session>& session) {
    File& file = fileOf(slot);
    if (!file.mayWrite.has_value())
        readOwn(slot);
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
